"""Operations on bits that keep the width of their first operand.

Numba widens all arithmetic to 64 bits, which would leave three of four vector lanes empty.
"""

from collections.abc import Callable
from typing import Any, cast

from numba import types
from numba.extending import intrinsic

# An operation is declared with a typing context first, and called without it.
_operation = cast(Callable[[Any], Callable[..., Any]], intrinsic)


@_operation
def count_bits_without(typing: Any, word: Any, mask: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(builder.and_(arguments[0], builder.not_(arguments[1])))

    return word(word, word), generate


@_operation
def add_bits(typing: Any, first: Any, second: Any, third: Any) -> Any:
    """Add three bits in each position. Gives the sums and the carries."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        a, b, c = arguments
        half = builder.xor(a, b)
        carry = builder.or_(builder.and_(a, b), builder.and_(half, c))
        return context.make_tuple(builder, signature.return_type, [builder.xor(half, c), carry])

    return types.UniTuple(first, 2)(first, first, first), generate  # type: ignore[no-untyped-call]
