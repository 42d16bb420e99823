"""An invented class whose faces are drawn, for trying the games without a real one."""

from goodguess.classroom.demo.cast import CAST
from goodguess.classroom.demo.portraits import portrait

__all__ = ["CAST", "portrait"]
