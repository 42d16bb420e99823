"""The settings for a laptop."""

from goodguess.web.config.settings import *  # noqa: F403
