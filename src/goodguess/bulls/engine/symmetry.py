"""Guesses that are mirror images, given the guesses so far, cost the same: one of each is tried."""

from goodguess.bulls.engine.scratch import Scratch
from goodguess.bulls.engine.tables import Array
from goodguess.kernels import as_int, kernel

RENAMING = 6  # Where a mirror's renaming of digits starts. -1 there is a digit not yet used.


@kernel
def narrow(s: Scratch, depth: int, guess: Array) -> None:
    """Keep, for the next depth, the mirrors that also leave this guess as it is."""
    kept, used = 0, s.state[depth, 1]
    for index in range(s.state[depth, 0]):
        mirror, fits, taken = s.mirrors[depth + 1, kept], True, used
        for at in range(16):
            mirror[at] = s.mirrors[depth, index, at]
        for place in range(len(guess)):
            digit, image = guess[mirror[place]], guess[place]
            if mirror[RENAMING + digit] < 0 and not taken >> image & 1:
                mirror[RENAMING + digit] = image
                taken |= 1 << image
            fits &= mirror[RENAMING + digit] == image
        kept += fits
    for place in range(len(guess)):
        used |= 1 << guess[place]
    s.state[depth + 1, 0], s.state[depth + 1, 1] = kept, used


@kernel
def is_first_of_its_kind(s: Scratch, depth: int, guess: Array) -> bool:
    """Whether no mirror makes a smaller number of it. Unused digits are renamed smallest first."""
    for index in range(s.state[depth, 0]):
        mirror, taken, fresh = s.mirrors[depth, index], s.state[depth, 1], 0
        for place in range(len(guess)):
            digit = as_int(guess[mirror[place]])
            image = as_int(mirror[RENAMING + digit])
            if image < 0:
                image = (fresh >> 4 * digit & 15) - 1
            if image < 0:
                image = 0
                while taken >> image & 1:
                    image += 1
                taken |= 1 << image
                fresh |= image + 1 << 4 * digit
            if image < guess[place]:
                return False
            if image > guess[place]:
                break
    return True
