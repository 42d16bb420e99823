"""How a Chinese name is read in Mandarin. A reading is an offer, which the teacher may correct."""

import os
import re
from itertools import islice, product

from goodguess.classroom import names

MOST_SPELLINGS = 64
_HAN = re.compile(f"[{names.HAN}]")
_RUNS = re.compile(f"[{names.HAN}]+|[^\\s·•・{names.HAN}]+")


def _table(text: str) -> dict[str, list[str]]:
    pairs = (item.split(":") for item in text.split())
    return {word: sound.split("-") for words, sound in pairs for word in words.split(",")}


# Surnames that are not read as the everyday word is, and those of two characters.
_SURNAMES = _table("""
    单,單:shàn 曾:zēng 解:xiè 仇:qiú 区,區:ōu 朴:piáo 查:zhā 任:rén 华,華:huà 纪,紀:jǐ
    盖,蓋:gě 缪,繆:miào 翟:zhái 覃:qín 乐,樂:yuè 燕:yān 宁,寧:nìng 曲:qū 葛:gě 沈:shěn
    应,應:yīng 种:chóng 秘:bì 繁:pó 召:shào 折:shé 员:yùn 句:gōu 都:dū 那:nā 过:guō 哈:hǎ
    柏:bǎi 卜:bǔ 长,長:cháng 相:xiàng 薄:bó 隗:wěi 阚:kàn 尉:wèi 乜:niè 郇:xún 舍:shè
    欧阳,歐陽:ōu-yáng 司马,司馬:sī-mǎ 诸葛,諸葛:zhū-gě 上官:shàng-guān 司徒:sī-tú 司空:sī-kōng
    东方,東方:dōng-fāng 夏侯:xià-hóu 皇甫:huáng-fǔ 尉迟,尉遲:yù-chí 公孙,公孫:gōng-sūn
    慕容:mù-róng 长孙,長孫:zhǎng-sūn 宇文:yǔ-wén 令狐:líng-hú 万俟,萬俟:mò-qí 单于,單于:chán-yú
    澹台,澹臺:tán-tái 端木:duān-mù 独孤,獨孤:dú-gū 南宫,南宮:nán-gōng 西门,西門:xī-mén
    轩辕,軒轅:xuān-yuán 申屠:shēn-tú 钟离,鍾離:zhōng-lí 闻人,聞人:wén-rén 赫连,赫連:hè-lián
    呼延:hū-yán 淳于:chún-yú 鲜于,鮮于:xiān-yú 拓跋:tuò-bá 濮阳,濮陽:pú-yáng 太史:tài-shǐ
""")
# Characters whose first reading in the dictionary is not the usual one in a given name.
_GIVEN = _table("子:zǐ 长,長:cháng 朝:zhāo 茜:qiàn 柏:bǎi 地:dì 得:dé 莎:shā 思:sī")


def reading(name: str) -> str:
    """With tone marks, or "" for a name with no Han characters.

    >>> reading("单雄信"), reading("欧阳修"), reading("Ada")
    ('Shàn Xióngxìn', 'Ōuyáng Xiū', '')
    """
    return " ".join(_joined([sounds[0] for sounds in word]) for word in _words(name))


def spellings(name: str) -> set[str]:
    """The ways to type it: no tones, capitals or spaces, and ü as v or u.

    >>> sorted(spellings("吕芳"))
    ['lufang', 'lvfang']
    """
    syllables = [_typed(sounds) for word in _words(name) for sounds in word]
    return {"".join(each) for each in islice(product(*syllables), MOST_SPELLINGS)} - {""}


def _words(name: str) -> list[list[list[str]]]:
    """Each word as its syllables, and each of those as its readings, the likeliest first."""
    if not _HAN.search(name):
        return []
    runs = _RUNS.findall(names.spoken(name))
    first = next((run for run in runs if _HAN.match(run)), "")
    # A name with a dot is a transcription, such as 阿依古丽·买买提, and has no surname in front.
    surnamed = not re.search("[·•・]", name)
    words = []
    for run in runs:
        rest = run
        if surnamed and run == first:
            surnamed = False
            surname = run[:2] if run[:2] in _SURNAMES else run[:1]
            words.append([[s] for s in _SURNAMES.get(surname, _sounds(run[0])[:1])])
            rest = run[len(surname) :]
        if _HAN.match(rest):
            words.append([_GIVEN.get(character, []) + _sounds(character) for character in rest])
        elif rest:
            words.append([[rest]])
    return words


def _sounds(character: str) -> list[str]:
    # Phrases are no guide to names, and with them the library takes 57 MB instead of 12.
    os.environ.setdefault("PYPINYIN_NO_PHRASES", "1")
    os.environ.setdefault("PYPINYIN_NO_DICT_COPY", "1")
    from pypinyin import pinyin

    return pinyin(character, heteronym=True)[0]


def _joined(syllables: list[str]) -> str:
    first, *rest = syllables
    marked = (f"’{each}" if names.fold(each)[:1] in ("a", "e", "o") else each for each in rest)
    return first[:1].upper() + first[1:] + "".join(marked)


def _typed(sounds: list[str]) -> list[str]:
    both = (way for sound in sounds for way in (sound, re.sub("[üǖǘǚǜ]", "v", sound)))
    return list(dict.fromkeys("".join(names.words(way)) for way in both))
