"""Words for people, in their language, for every layer.

A phrase is written in English where it is used, with `{named}` blanks, and the same way in Python,
templates and JavaScript. Code that does not know who will read it returns a `Message`.
"""

from goodguess.text.catalogue import language, speaking
from goodguess.text.causes import cause_of
from goodguess.text.message import BadInput, Message, counted, t, tn

__all__ = ["BadInput", "Message", "cause_of", "counted", "language", "speaking", "t", "tn"]
