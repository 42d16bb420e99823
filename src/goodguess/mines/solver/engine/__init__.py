"""The compiled kernels. Importing any module here loads Numba, so callers do it late.

`board` holds what is known and makes the easy deductions, `counting` gives exact odds, `endgame`
searches small game trees, `guessing` chooses a cell to risk, and `playing` plays whole games.
docs/developers/methods.md explains the methods.

Until they are compiled the same kernels run as plain Python, where no number overflows. So mask a
hash, and keep what is stored within its field's type.
"""
