"""From a phone's recording to the sound that is stored: a short WAV with nothing but samples."""

import wave
from io import BytesIO

from goodguess.text import BadInput

LONGEST_SECONDS = 5
RATES = range(8_000, 24_001)


def prepare(sent: bytes) -> bytes:
    """It must be 16-bit mono PCM. Writing it anew leaves every other chunk behind."""
    unreadable = BadInput("That recording could not be read. Record it again.")
    try:
        with wave.open(BytesIO(sent)) as source:
            rate, frames = source.getframerate(), source.getnframes()
            if (source.getnchannels(), source.getsampwidth()) != (1, 2) or rate not in RATES:
                raise unreadable
            if frames > LONGEST_SECONDS * rate:
                raise BadInput("A recording can last at most {n} seconds.", n=LONGEST_SECONDS)
            samples = source.readframes(frames)
    except (wave.Error, EOFError, RuntimeError):  # The last is for a chunk with a wrong size.
        raise unreadable from None
    if not frames or len(samples) != 2 * frames:
        raise unreadable
    file = BytesIO()
    with wave.open(file, "wb") as target:
        target.setparams((1, 2, rate, frames, "NONE", ""))
        target.writeframes(samples)
    return file.getvalue()
