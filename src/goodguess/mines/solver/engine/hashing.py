"""Keys for sets, made by adding up the hashes of their members."""

from goodguess.kernels import kernel

_BITS = (1 << 62) - 1


@kernel
def scramble(value: int) -> int:
    """44 bits from 62, so that half a million hashes can be added without overflow."""
    value = (value + 1) * 0x2545F4914F6CDD1D & _BITS
    return ((value ^ value >> 31) * 0x1B03738712FAD5C9 & _BITS) >> 18
