import random

import pytest

from goodguess.encoding import decode
from goodguess.text import BadInput

SIMPLIFIED = "王芳 李明 张伟 刘洋 陈静 杨思远 吴喆堃 欧阳梦瑶 解俊杰 单磊 曾子涵 周浩然"
TRADITIONAL = "陳怡君 林志明 黃淑芬 張家豪 李雅婷 王俊傑 吳美玲 劉冠廷 蔡佩珊 楊宗翰"
JAPANESE = "佐藤花子 鈴木一郎 高橋さくら 田中大輔 伊藤美咲 渡辺翔太 山本ひなた 中村蓮 小林葵"
KOREAN = "김민준 이서연 박지훈 최수아 정도윤 강하은 조예준 윤지우 장시우 임서윤"
RUSSIAN = "Иванов_Иван Петрова_Анна Смирнов_Олег Кузнецова_Юлия Попов_Пётр Соколова_Мария"
WESTERN = "Zoë_Peña Inés_Baptiste Björn_Voß François_Guérin João_Araújo Søren_Møller Renée_Roché"
CZECH = "Jiří_Dvořák Tomáš_Černý Anežka_Růžičková Zdeněk_Kučera Šárka_Němcová Ondřej_Král"
POLISH = "Łukasz_Wójcik Małgorzata_Zając Michał_Dąbrowski Bożena_Woźniak Paweł_Jabłoński"
TURKISH = "Ayşe_Yılmaz Çağla_Öztürk İbrahim_Şahin Gökhan_Doğan Tuğba_Aydın"
CASES = [
    (SIMPLIFIED, "gbk"),
    (TRADITIONAL, "big5"),
    (TRADITIONAL, "gbk"),
    (JAPANESE, "shift_jis"),
    (JAPANESE, "euc_jp"),
    (KOREAN, "euc_kr"),
    (RUSSIAN, "cp1251"),
    (RUSSIAN, "koi8_r"),
    (RUSSIAN, "cp866"),
    (WESTERN, "cp1252"),
    (WESTERN, "mac_roman"),
    (WESTERN, "cp850"),
    (CZECH, "cp1250"),
    (POLISH, "cp1250"),
    (TURKISH, "cp1254"),
    *((SIMPLIFIED, wide) for wide in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
]


@pytest.mark.parametrize(("names", "encoding"), CASES)
def test_four_names_are_read_rightly_or_the_right_encoding_is_among_the_rivals(names, encoding):
    chance = random.Random(1)
    for _ in range(10):
        text = "\n".join(chance.sample(names.split(), 4)).replace("_", " ") + "\n"
        data = text.encode(encoding)
        found = decode(data)
        assert text in [found.text, *(decode(data, rival).text for rival in found.rivals)]


@pytest.mark.parametrize(("names", "encoding"), CASES)
def test_a_small_class_is_enough_to_tell_the_encoding(names, encoding):
    text = names.replace(" ", "\n").replace("_", " ")
    assert decode(text.encode(encoding)).text == text


def test_an_accent_far_down_a_long_file_is_seen():
    text = "Ada Okafor\n" * 30_000 + "Zoë Peña"
    assert decode(text.encode()).text == text


@pytest.mark.parametrize("encoding", ["utf-8", "klingon", "hex"])
def test_a_wrong_choice_of_encoding_is_named(encoding):
    with pytest.raises(BadInput, match=encoding):
        decode("王芳".encode("gbk"), encoding, "list.txt")
