"""Copies of the data folder: the zip, the automatic ones, and putting one back.

Nothing here knows Django or a game's tables, so it works on data of any release, and when the
database is damaged.
"""
