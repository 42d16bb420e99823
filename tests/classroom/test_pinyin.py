import pytest

from goodguess.classroom import pinyin


@pytest.mark.parametrize(
    ("name", "reading"),
    [
        ("单雄信", "Shàn Xióngxìn"),
        ("曾子涵", "Zēng Zǐhán"),
        ("解晓东", "Xiè Xiǎodōng"),
        ("仇英", "Qiú Yīng"),
        ("区志安", "Ōu Zhì’ān"),
        ("朴树", "Piáo Shù"),
        ("查 良 镛", "Zhā Liángyōng"),
        ("尉迟恭", "Yùchí Gōng"),
        ("万俟明", "Mòqí Míng"),
        ("王单", "Wáng Dān"),
        ("Amy 曾明", "Amy Zēng Míng"),
        ("阿依·买买提", "Āyī Mǎimǎití"),
        ("Ada Okafor", ""),
        ("", ""),
    ],
)
def test_reading(name, reading):
    assert pinyin.reading(name) == reading


def test_spellings_allow_each_reading_of_a_given_name_but_one_of_the_surname():
    assert {"zengle", "zengyue"} <= pinyin.spellings("曾乐")
    assert "cengle" not in pinyin.spellings("曾乐")
    assert pinyin.spellings("Ada") == set()
    assert len(pinyin.spellings("乐" * 200)) <= pinyin.MOST_SPELLINGS
