import pytest

from goodguess.classroom import voices
from goodguess.text import BadInput
from tests.sounds import sound


def test_only_the_samples_are_kept():
    plain, note = sound(), b"LIST\x0c\0\0\0INFOAda's 15"
    body = plain[8:36] + note + plain[36:] + note
    assert voices.prepare(b"RIFF" + len(body).to_bytes(4, "little") + body + b"more") == plain


def test_five_seconds_is_the_limit():
    longest = sound(bytes(2 * 5 * 8000), rate=8000)
    assert voices.prepare(longest) == longest
    with pytest.raises(BadInput, match="at most 5 seconds"):
        voices.prepare(sound(bytes(2 * 5 * 8000 + 2), rate=8000))


def test_other_kinds_of_sound_and_every_cut_are_refused():
    others = [sound(channels=2), sound(width=1), sound(rate=96_000), sound(b""), b"OggS" * 20]
    for sent in (*others, *(sound()[:end] for end in range(len(sound())))):
        with pytest.raises(BadInput, match="could not be read"):
            voices.prepare(sent)
