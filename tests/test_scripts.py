import re
import shutil

import pytest

from tools import scripts
from tools.environment import ROOT

WEB = ROOT / "src" / "goodguess" / "web"
FAULTY = """import { $ } from "../shared/dom.js";

const unused = 1;
$("#name").checked = true;
$("input#name").checked = true;
$("input#name").closest("form").reset();
"""


@pytest.mark.slow
def test_the_checks_find_faults_in_a_script(tmp_path):
    for name in ("tsconfig.json", "biome.jsonc", "types/shared.d.ts"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    web = tmp_path / WEB.relative_to(ROOT)
    for folder in ("shared/static/shared", "mines/static/mines"):
        (web / folder).mkdir(parents=True)
    shutil.copy(WEB / "shared/static/shared/dom.js", web / "shared/static/shared")
    (web / "mines/static/mines/faulty.js").write_text(FAULTY)
    scripts.install()

    lint, types = scripts.run(scripts.LINT, tmp_path), scripts.run(scripts.TYPES, tmp_path)

    assert lint.returncode
    assert "noUnusedVariables" in lint.stdout
    assert types.returncode
    assert re.findall(r"(\w+)\.js\((\d+),", types.stdout) == [("faulty", "4"), ("faulty", "6")]


TOO_NEW = {
    "mines/a.css": {
        "a { color: light-dark(red, tan) }": "light-dark()",
        ":root { --a: color-mix(in srgb, red, tan) }": "color-mix()",
        "a { color: rgb(from red r g b) }": "relative colours",
        "a { b { color: red } }": "nesting",
        "a { & b { color: red } }": "nesting",
        "@media (width < 9px) { a { color: red } }": "range syntax",
        "a { user-select: none }": "user-select",
        "a { height: 1lh }": "lh",
        "a { -webkit-user-select: none; user-select: none; width: 1cqw }": None,
        "a:has(b) { color: red }": None,
    },
    "mines/a.js": {
        "Object.groupBy([], String);": "Object.groupBy",
        "new Set().union(new Set());": ".union",
        "/(?<=a)b/;": "lookbehind",
        "new CompressionStream('gzip');": "CompressionStream",
        "[].at(-1);": None,
    },
    "mines/a.html": {"<div popover>": "popover", "<dialog open>": None},
    "check_in/student_a.html": {"<dialog>": "<dialog>", "{% static 'check_in/b.js' %}": None},
    "check_in/b.js": {'import { c } from "../shared/c.js";': None},
    "shared/c.js": {"[].at(-1);": ".at"},
}


@pytest.mark.slow
def test_what_safari_16_lacks_is_found_and_on_students_pages_what_15_lacks(tmp_path):
    for name, lines in TOO_NEW.items():
        file = tmp_path / WEB.relative_to(ROOT) / "static" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("\n".join(lines))
    scripts.install()

    done = scripts.run(scripts.SAFARI, tmp_path)

    assert done.returncode
    assert set(re.findall(r"static/(\S+):(\d+): (.+) is not in", done.stdout)) == {
        (name, str(number), feature)
        for name, lines in TOO_NEW.items()
        for number, feature in enumerate(lines.values(), 1)
        if feature
    }


def test_a_selector_that_names_a_tag_agrees_with_the_templates():
    def found(pattern, files):
        return {
            hit for file in WEB.rglob(files) for hit in re.findall(pattern, file.read_text("utf-8"))
        }

    wanted = found(r'\$\("(\w+)#([\w-]+)"', "*.js")
    assert ("input", "guess") in wanted
    assert wanted - found(r'<(\w+)\b[^<>]*?\sid="([\w-]+)"', "*.html") == set()
