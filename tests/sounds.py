"""Recordings, as a student's page sends them."""

import wave
from io import BytesIO


def sound(samples=b"\x01\x02" * 100, rate=24_000, channels=1, width=2):
    file = BytesIO()
    with wave.open(file, "wb") as target:
        target.setparams((channels, width, rate, 0, "NONE", ""))
        target.writeframes(samples)
    return file.getvalue()
