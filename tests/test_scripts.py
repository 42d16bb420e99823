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


def test_a_selector_that_names_a_tag_agrees_with_the_templates():
    def found(pattern, files):
        return {
            hit for file in WEB.rglob(files) for hit in re.findall(pattern, file.read_text("utf-8"))
        }

    wanted = found(r'\$\("(\w+)#([\w-]+)"', "*.js")
    assert ("input", "guess") in wanted
    assert wanted - found(r'<(\w+)\b[^<>]*?\sid="([\w-]+)"', "*.html") == set()
