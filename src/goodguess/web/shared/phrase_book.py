"""The translations that scripts use, as a script for `text.js`."""

import json
import re
from functools import cache
from hashlib import sha256

from django.urls import reverse

from goodguess.text import catalogue
from goodguess.web.shared import static_files

# The first argument of t() or tn(). A test compares what this finds with what Babel's parser does.
_PHRASE = re.compile(r"""\btn?\(\s*("(?:[^"\\]|\\.)*")""")


def said_by_scripts() -> set[str]:
    scripts = (path.read_text("utf-8") for path in static_files.sources(".js"))
    return {json.loads(literal) for script in scripts for literal in _PHRASE.findall(script)}


@cache
def script(code: str) -> str:
    said = said_by_scripts()
    phrases = {phrase: forms for phrase, forms in catalogue.phrases(code).items() if phrase in said}
    # A gettext plural rule is an expression in C, which means the same in JavaScript.
    return (
        f"globalThis.phraseBook = {{ plural: (n) => Number({catalogue.plural_rule(code)}), "
        f"phrases: {json.dumps(phrases, ensure_ascii=False)} }};"
    )


@cache
def address(code: str) -> str:
    """It changes with the script, which can therefore be cached. English needs none."""
    if code not in catalogue.FOLDERS:
        return ""
    version = sha256(script(code).encode()).hexdigest()[:10]
    return f"{reverse('phrases')}?language={code}&version={version}"
