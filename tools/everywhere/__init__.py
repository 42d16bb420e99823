"""Runs Goodguess where the plain check does not: `./check --everywhere`."""
