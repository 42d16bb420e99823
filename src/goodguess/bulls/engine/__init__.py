"""The compiled kernels. Importing any module here loads Numba, so callers do it late.

`tables` scores guesses, `bounds` says what a set of secrets costs at least, `symmetry` spots
guesses that mirror others, and `search` finds the least total. docs/developers/methods.md
explains why that total is exact.
"""
