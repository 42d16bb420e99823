import os
import re
import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from goodguess.cli.main import app
from goodguess.text import BadInput
from tests.bulls.classics import CLASSICS, DUPLICATE, PROMPT, WRONG_NUMBER
from tools.server import GOODGUESS

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a pty")


def play(options, guesses=""):
    lines = "".join(f"{guess}\n" for guess in guesses.split())
    result = CliRunner().invoke(app, f"bulls play {options}", lines, catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout


def replies(output):
    return re.findall(r"\dA\dB", output)


@pytest.mark.parametrize(("secret", "turns"), CLASSICS.items())
@pytest.mark.slow
def test_the_classic_games_from_a_pipe(goodguess, home, secret, turns):
    lines = "\n".join(guess for guess, _ in turns)
    result = goodguess("bulls", "play", "--secret", secret, input=lines)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith(PROMPT)
    assert replies(result.stdout) == [reply for _, reply in turns]
    assert "♬clever☆\nTop♪\n" in result.stdout
    assert not home.exists()


def test_a_loss_reveals_the_answer():
    output = play("--secret 0687", "1234 " * 10 + "0687")
    assert replies(output) == ["0A0B"] * 10
    assert "already tried 1234" in output
    assert output.endswith("The answer was 0687.\n")


def test_refusals_cost_no_chance():
    output = play("--secret 1295 --chances 1", "123 1123 １２９５")
    assert f"{WRONG_NUMBER}\n{DUPLICATE}\n1295  4A0B\n" in output


def test_the_end_of_a_pipe_keeps_the_secret():
    assert "1295" not in play("--secret 1295", "1234")


def test_mastermind():
    output = play("--secret 0055 --length 4 --symbols 6 --repeats", "5550 0066 0055")
    assert replies(output) == ["1A2B", "4A0B"]


def test_a_seed_fixes_the_secret():
    first, again, other = (play(f"--seed {seed} --chances 1", "0123") for seed in (0, 0, 1))
    assert first == again != other


@pytest.mark.parametrize(
    ("options", "cause"),
    [("--secret ''", "--secret"), ("--symbols 3", "No secret"), ("--chances 0", "one chance")],
)
def test_bad_options_name_the_cause(options, cause):
    with pytest.raises(BadInput, match=cause):
        play(options)


@pytest.mark.slow
def test_a_bad_secret_is_exit_2_in_the_users_language(goodguess):
    result = goodguess("bulls", "play", "--secret", "1123", LANG="zh_CN.UTF-8")
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr == "--secret 无效。不能输入重复的数字！请重新输入。\n"


def start(stdin):
    command = [*GOODGUESS, "bulls", "play", "--secret", "1295"]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=stdin, stdout=pipe, stderr=pipe, encoding="utf-8")


@on_posix
@pytest.mark.slow
def test_a_reply_comes_at_once_and_ctrl_c_leaves_quietly():
    with start(subprocess.PIPE) as process:
        print("1234", file=process.stdin, flush=True)
        assert any("2A0B" in line for line in process.stdout)
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (130, "")


@on_posix
@pytest.mark.slow
def test_at_a_terminal_ctrl_d_gives_up():
    keyboard, terminal = os.openpty()
    with start(terminal) as process:
        os.write(keyboard, b"1234\n\x04")
        output, _ = process.communicate(timeout=30)
    os.close(keyboard)
    os.close(terminal)
    assert process.returncode == 0
    assert output.endswith(
        " 2> \nYou gave up. The answer was 1295.\n"
        f"To review this game: {sys.executable} -m goodguess bulls review --secret 1295 1234\n"
    )


def test_a_challenge_code_carries_an_easy_game(in_process):
    made = in_process("bulls", "challenge", "--secret", "1123", "--repeats", "--easy")
    code = made.stdout.strip()
    played = in_process("bulls", "play", "--code", code, "--review", input="2211\n" * 20 + "1123\n")
    assert "2211  ◇·◇◇\n" in played.stdout
    assert "You found 1123 in 21 guesses." in played.stdout
    assert "One to learn from: guess 2" in played.stdout
    assert in_process("bulls", "play", "--code", code[:-1]).returncode == 2
    assert in_process("bulls", "play", "--code", code, "--length", "5").returncode == 2
