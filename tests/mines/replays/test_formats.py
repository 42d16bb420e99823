"""Each format's files are built here, from its description."""

import json
import struct
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import pairwise
from random import Random

import pytest

from goodguess.mines.replays import LARGEST, read, to_rawvf
from goodguess.mines.rules.field import Field
from goodguess.mines.rules.game import Action, Move
from goodguess.mines.rules.layout import Layout
from goodguess.mines.rules.recording import Recording
from goodguess.text import BadInput

LAYOUT = Layout.parse("*...\n....\n...*")
WHEN = datetime(2020, 5, 6, 7, 8, 9, tzinfo=UTC)
STAMP = int(WHEN.timestamp())
CODES = {"mv": 1, "lc": 2, "lr": 3, "rc": 4, "rr": 5, "pf": 8, "cc": 9, "l": 10, "r": 11, "m": 12}


def script(text):
    """Events with a row and a column, such as lc03, 100 ms apart."""
    return [(w[:-2], 100 * n, int(w[-2]), int(w[-1])) for n, w in enumerate(text.split())]


WIN = script("lc03 lr03 mv11 rc00 rr00 lc11 rc11 lr11 rr11")
WON = (Move(Action.CLICK, (0, 3)), Move(Action.FLAG, (0, 0), 200), Move(Action.CHORD, (1, 1), 600))
# With question marks, the second right click leaves a cell that the third clears.
MARKED = script("lc03 lr03 rc20 rr20 rc20 rr20 rc20 rr20 lc20 lr20")


def avf(events=WIN, player=b"Ada", marks=False, version=52, lines=b"RealTime: 0.60\rSkin: 3\r"):
    codes = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "sc": 11, "sr": 21}
    data = bytes([version, 9, 9, 9, 9, 6, 3, 2, 0, 2, 1, 1, 3, 4]) + b"x[y"
    data += bytes([17 if marks else 127, 60]) + b"[3|W4H3M2|6.5.2020.7:08:09:1107|6.7:8:9B2T1,60]"
    for kind, ms, row, column in events:
        data += bytes(
            [codes[kind], 0, ms // 1000 + 1, column * 16, ms % 1000 // 10, 0, 0, row * 16]
        )
    data += bytes(8) + b"\rcs=" + (b"" if version else bytes(range(len(events))))
    return data + b"\r" * 17 + lines + player + b"\rMinesweeper Arbiter 0.52.3."


def rmv(version, events=WIN[1:], marks=False, early=b"", after=b"", mode=0):
    size, left, top = (16, 12, 56) if version == 1 else (24, 0, 0)
    settings = bytes([marks, 0, mode, 3]) + (b"" if version == 1 else bytes([2, 0, size]))
    flags = struct.pack(">H", len(early) // 2) + early if early else b""
    sizes = struct.pack(">5H", 6, 6, 12, len(flags), len(settings))
    if version == 1:
        data = b"\0\1" + bytes(4) + b"\0\2" + sizes + bytes(6) + b"#\n"
    else:
        data = b"\0\2" + bytes(6) + sizes + b"\0\2" + bytes(6)
    data += b"Vienna\0\1\3Ada" + struct.pack(">IBBH4B", STAMP, 4, 3, 2, 0, 0, 3, 2)
    data += flags + settings + (b"" if version == 1 else bytes(2))
    for kind, ms, row, column in events:
        place = struct.pack(">xHH", (column + 1) * size - 1 + left, (row + 1) * size - 1 + top)
        data += bytes([CODES[kind]]) + ms.to_bytes(3) + place + b"\x1c\5\x11\x09\0\0"
    return b"*rmv" + data + after + b"\x10"


def evf(version, events=WIN, settings=0x80, mode=0):
    data = bytes([version, 0x88 if version == 4 else 0x80]) + bytes([settings]) * (version > 2)
    data += struct.pack(">BBHBHH", 3, 4, 2, 30, mode, 2)
    mines = bytes([0b10000000, 0b00010000])
    if version < 4:
        data += (600).to_bytes(3) + b"Clone\0Ada\0\0\0%d\0\0XX\0" % (STAMP * 10**6)
        data += b"device\0" * (version > 1) + mines
        for kind, ms, row, column in events:
            data += (
                bytes([CODES[kind]]) + ms.to_bytes(3) + struct.pack(">HH", column * 30, row * 30)
            )
        return data + b"\xff"
    data += struct.pack(">I2sQQ", 600, b"XX", STAMP * 10**6, 0) + b"Clone\0Other\0gbk\0Ada\0\0\0"
    data += b"\0\2\0\0" + mines + b"\0\1key\0"
    for (_, then, top, left), (kind, ms, row, column) in pairwise([("", 0, 0, 0), *events]):
        data += struct.pack(">BH", 255, ms - then)
        data += struct.pack(">BBhh", CODES[kind], 0, (column - left) * 30, (row - top) * 30)
        data += b"\x64\0\1\1" + b"\xc8" + bytes(11) + b"\xc9\0\x27\x10text\0"
    return data + b"\x52\0" + bytes(3)


def rawvf(events=WIN, options="", line="{s:.2f} {kind} ({x} {y})", end="", size=16):
    text = f"Player: Ada\nTimestamp: {STAMP}\n{options}\nBoard:\n*000\n0000\n000*\nEvents:\n"
    for kind, ms, row, column in events:
        place = {"x": column * size, "y": row * size, "row": row + 1, "column": column + 1}
        text += line.format(s=ms / 1000 - 0.1, kind=kind, **place) + "\n"
    return (text + end).encode()


FILES = {
    "avf": avf(),
    "old avf": avf(lines=b""),
    "rmv 1": rmv(1),
    "rmv 2": rmv(2),
    **{f"evf {version}": evf(version) for version in range(5)},
    "rawvf": rawvf(),
    "rawvf by cells": rawvf(line="{s:.3f} {kind} {column} {row}"),
    "rawvf in full": rawvf(line="{s:.3f} {kind} {column} {row} ({x} {y}) (lr)\npressed 1 1"),
    "rawvf, large cells": rawvf(options="SquareSize: 40", size=40),
    "rawvf from Notepad": rawvf().decode().replace("\n", "\r\n").encode("utf-16"),
    "rawvf, two games": rawvf(end="won\nDescription:\n") + rawvf(),
}


def played(recording):
    game = recording.new_game()
    return [(move.cell, move.ms, changes) for move, changes in recording.replay(game)], game.state


def said(data):
    return " ".join(f"{m.action}{m.cell[0]}{m.cell[1]}" for m in read(data, "x").moves)


@pytest.mark.parametrize("kind", FILES)
def test_every_format_gives_the_same_game(kind):
    when = WHEN.replace(tzinfo=None) if "avf" in kind else WHEN
    assert replace(read(FILES[kind], "no clue.txt"), pointer=None) == Recording(
        LAYOUT, WON, "Ada", when
    )


@pytest.mark.parametrize(
    ("events", "moves"),
    [
        ("lc11 rc11 rr11 lr20", "chord11"),
        ("rc11 lc11 lr11 rr20", "chord11"),
        ("rc11 lc11 lr11 lc12 lr12 rr12", "chord11 chord12"),
        ("lc11 rc11 rr11 rc12 rr12 lr12", "chord11 chord12"),
        ("rc00 lc11 lr11 rr11", "flag00 chord11"),
        ("lc00 rc00 lr11 rr11", "chord11"),
        ("mc00 mr11", "chord11"),
        ("sc11 lr11 lc11 lr11", "chord11 click11"),
        ("rc00 rr20", "flag00"),
        ("rc11 rr11", "flag11"),
        ("lc00 lr10", "click10"),
        ("lc00 lr09 rc90 rr00 lc11 rc11 lr99 rr11 lr00", "miss03"),
        ("rc00 rr00 mt00 rc00 rr00", "flag00 mark00"),
    ],
)
def test_the_mouse(events, moves):
    data = rawvf(script("lc03 lr03 " + events), end="nonstandard")
    assert said(data) == f"click03 {moves}".strip()


@pytest.mark.parametrize(
    "data",
    [
        avf(MARKED, marks=True),
        rmv(1, MARKED, marks=True),
        rawvf(MARKED, "Marks: On"),
        rawvf(MARKED, "QuestionMarks: on"),
        evf(3, MARKED, settings=0),
        evf(4, MARKED),
    ],
    ids=range(6),
)
def test_question_marks(data):
    assert said(data) == "click03 mark20 mark20 mark20 click20"


def test_what_only_some_formats_have():
    assert said(avf(script("lc03 lr03 sc11 sr11"))) == "click03 chord11"
    assert [move.ms for move in read(avf(version=0), "x").moves] == [0, 202, 606]
    assert said(rmv(2, script("lr03 lc11 rc11 lr11"), early=b"\0\0")) == "flag00 click03 chord11"
    assert said(evf(3, script("pf00 l03 l03 m12 m12 r11 cc11 r11"))) == (
        "flag00 click03 chord12 chord11"
    )
    assert read(evf(3, settings=0).replace(b"Clone", "元3.1".encode()), "x").moves == WON
    by_left = script("lc03 lr03 rc00 rr00 lc11 lr11")
    assert said(rawvf(by_left, "SuperClick: On")) == "open03 flag00 open11"
    assert said(rawvf(by_left, end="number1 1 2")).endswith("open11")
    assert said(rmv(2, by_left, after=b"\x13\0\1")).endswith("open11")


def test_time_starts_when_a_cell_opens():
    moves = read(rawvf(script("rc00 rr00 lc00 lr00 lc03 lr03 lc20 lr20")), "x").moves
    assert [move.ms for move in moves] == [0, 0, 0, 200]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Zoë 王", "utf-8"),
        ("Jürgen Groß", "cp1252"),
        ("Päivi Jääskeläinen", "cp1252"),
        ("Michał", "cp1250"),
        ("Иван Петров", "cp1251"),
        ("张伟", "gbk"),
        ("Li Na(湖北)", "gbk"),
        ("陳大文", "big5"),
        ("やまだ太郎", "shift_jis"),
        ("김민수", "euc_kr"),
        ("Skin: deep", "ascii"),
    ],
)
def test_names(name, encoding):
    assert read(avf(player=name.encode(encoding)), "x").player == name


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n" + bytes(99), "not an AVF"),
        (bytes(LARGEST + 1), "4 MB"),
        (b"*rmv\0\3", "version 3 of RMV"),
        (b"\5" + evf(4)[1:], "version 5 of EVF"),
        (evf(3, mode=11), "classic rules"),
        (rmv(2, WIN[1:5]), "classic rules"),
        (rawvf(options="AutoFlag: On"), "classic rules"),
        (rawvf(WIN[:5]), "cut short"),
        (rawvf(options="Mines: 3"), "damaged"),
        (rawvf(options="SquareSize: 0"), "damaged"),
        (rawvf(WIN[:2], end="9999999 lc (0 0)\n9999999 lr (0 0)"), "damaged"),
        (rawvf([], end="nonstandard"), "No cell"),
        (b"Board:\n*" + b"0" * 100 + b"\nEvents:", "width must be"),
    ],
    ids=range(14),
)
def test_a_refusal_names_the_file_and_the_cause(data, why):
    with pytest.raises(BadInput, match=f"^a.evf: .*{why}"):
        read(data, "a.evf")


@pytest.mark.parametrize("kind", ["avf", "rmv 1", "rmv 2", "evf 0", "evf 3", "evf 4", "rawvf"])
def test_a_truncated_file_is_refused_or_has_lost_nothing(kind):
    data, whole = FILES[kind], 0
    for size in range(len(data)):
        with suppress(BadInput):
            assert read(data[:size], "x").moves == WON
            whole += 1
    assert whole < 20


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.slow
def test_a_mangled_file_raises_nothing_but_bad_input(kind):
    rng, refused = Random(kind), 0
    for _ in range(150):
        data = bytearray(FILES[kind])
        for _ in range(rng.randint(1, 3)):
            at, size = rng.randrange(len(data)), rng.choice([1, 1, 1, 4])
            data[at : at + rng.choice([size, size, 0])] = rng.choice(
                [rng.randbytes(size), bytes(size), b"\xff" * size, b"9" * 30, b"\n", b""]
            )
        try:
            recording = read(bytes(data), "x")
        except BadInput:
            refused += 1
        else:
            assert len(played(recording)[0]) == len(recording.moves)
    assert refused > 20


@pytest.mark.parametrize("seed", range(60))
def test_our_export_reads_back_to_the_same_game(seed):
    rng = Random(seed)
    field = Field(rng.randint(3, 7), rng.randint(3, 7), rng.randint(2, 5))
    layout, ms = Layout.random(field, (0, 0), rng), 0
    on_the_field = [action for action in Action if action is not Action.MISS]
    moves = [Move(Action.MARK, (1, 1)), Move(Action.CHORD, (0, 0)), Move(Action.OPEN, (0, 0))]
    for _ in range(rng.randint(0, 80)):
        cell, ms = rng.choice(list(field.cells())), ms + rng.choice([0, 1, 777, 86_400_000 // 9])
        careful = layout.is_mine(cell) and rng.random() < 0.9
        moves.append(Move(Action.FLAG if careful else rng.choice(on_the_field), cell, ms))
    ours = Recording(layout, tuple(moves), "Board: 王", WHEN)
    back = read(to_rawvf(ours), "x")
    assert (back.layout, back.player, back.played) == (layout, ours.player, WHEN)
    assert played(back) == played(ours)


def test_real_players_files(shared):
    folder = shared / "mines" / "replays"
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        recording = read((folder / name).read_bytes(), name)
        game, opened = recording.new_game(), []
        for move in recording.moves:
            opened += filter(None, [[list(cell) for cell in game.targets(move)]])
            game.play(move)
        assert expected == {
            **vars(game.field),
            "seconds": recording.moves[-1].ms / 1000,
            "bbbv": recording.layout.bbbv,
            "won": game.state == "won",
            "first_cell": opened[0][0],
            "last_cells": opened[-1],
            "clicks_and_chords": len(opened),
        }, name
        assert read(to_rawvf(recording), name) == replace(recording, pointer=None)


@pytest.mark.parametrize(
    ("number", "conditions"),
    [(0, "Classic"), (1, "UPK"), (2, "Cheat"), (4, "Opening"), (5, "NG"), (8, "Cheat")],
)
def test_the_mode_is_read_and_survives_an_export(number, conditions):
    for data in (evf(3, mode=number), evf(4, mode=number), rmv(2, mode=number)):
        recording = read(data, "x")
        assert recording.conditions == conditions
        assert read(to_rawvf(recording), "x").conditions == conditions


def test_a_click_that_is_let_go_off_the_field_counts_and_survives_an_export():
    events = script("lc03 lr03 lc00 lr50 rc50 rr50 lc20 lr20")
    moves = (recording := read(avf(events), "x")).moves
    assert [move.action for move in moves] == [Action.CLICK, Action.MISS, Action.CLICK]
    assert read(to_rawvf(recording), "x").moves == moves


@pytest.mark.parametrize("write", [avf, partial(evf, 3), partial(evf, 4)])
def test_the_pointer_is_followed_over_the_field_from_the_first_click_to_the_last(write):
    events = script("mv00 lc03 lr03 mv00 mv70 mv10 lc20 lr20 mv22")
    pointer = read(write(events), "x").pointer
    assert pointer.cells == pytest.approx(5)
    cells = [(ms, int(y), int(x)) for ms, x, y in pointer.points]
    assert cells == [(0, 0, 3), (100, 0, 0), (300, 1, 0), (400, 2, 0), (500, 2, 0)]
    assert read(write(script("lc03 lr03 lc20 lr20")), "x").pointer is None
