"""Odds, proofs, hints and the computer player. Numba loads only with `engine`."""
