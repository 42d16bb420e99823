import re

import pytest

from goodguess.text import speaking


@pytest.mark.parametrize(
    ("line", "english", "chinese"),
    [
        ("clas", "There is no command clas. Did you mean class?", "没有 clas 这个命令"),
        ("mines odds", "FILE is missing. For help: goodguess mines odds --help", "缺少 FILE"),
        ("mines odds x", "--mines is missing.", "缺少 --mines"),
        ("mines odds x --mines 1", "There is no file or folder called x.", "x"),
        ("bulls play --chance 3", "no option --chance. Did you mean --chances?", "这个选项"),
        ("bulls play --chances", "--chances needs a value.", "需要一个值"),
        ("bulls play --chances x", "--chances takes a whole number.", "应为整数"),
        ("bulls play --repeats=1", "--repeats takes no value.", "不能带值"),
        ("--port 70000", "a whole number from 0 to 65535.", "从 0 到 65535 的整数"),
        ("mines generate --grade x", "one of: one number, two numbers", "以下之一"),
        ("class show Physics 101", "101 was not expected. Put quotes", "多出了 101"),
    ],
)
def test_a_command_line_that_cannot_be_read_gets_one_line(in_process, line, english, chinese):
    for code, words in (("en", english), ("zh-hans", chinese)):
        with speaking(code):
            done = in_process(*line.split())
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
        assert words in done.stderr
    assert not re.search(r"[A-Z][a-z]", done.stderr)


def test_help_names_what_is_needed_and_the_defaults(in_process):
    words = " ".join(in_process("bulls", "review", "-h").stdout.split())
    assert "Usage: goodguess bulls review GUESSES... --secret SECRET [OPTIONS]" in words
    assert "--length N How many digits the secret has, from 3 to 6. Default: 4." in words


@pytest.mark.slow
def test_help_in_chinese_has_no_english_sentence(goodguess):
    done = goodguess("--help", LANG="zh_CN.UTF-8")
    assert done.stdout.startswith("用法：goodguess [命令] [选项]")
    assert not re.search(r"[A-Z][a-z]", done.stdout.replace("Tab", ""))


def test_a_board_s_grade_is_worded_for_its_reader(in_process):
    with speaking("zh-hans"):
        done = in_process("mines", "generate", "--level", "beginner", "--grade", "one number")
    assert done.returncode == 0
    assert not re.search("[a-z]", done.stdout)
