"""Rewrites constraints.txt from what is installed: `.venv/bin/python -m tools.pin`."""

from importlib.metadata import Distribution, distributions

from tools.environment import BUNDLE_VENV, ROOT, prepare

# A compiled package has wheels only for the Pythons of its day, so a later Python is left free
# to take a later version of it.
COMPILED = '; python_version < "3.14"'
# An Intel Mac needs older versions of these.
OLDER_ON_INTEL_MAC = {"cryptography", "numba", "llvmlite", "numpy"}
NOT_INTEL_MAC = ' and (sys_platform != "darwin" or platform_machine != "x86_64")'
UNPINNED = {"goodguess", "pip", "setuptools"}


def pin(package: Distribution) -> str:
    pure = "-none-any" in (package.read_text("WHEEL") or "")
    marker = "" if pure else COMPILED + NOT_INTEL_MAC * (package.name in OLDER_ON_INTEL_MAC)
    return f"{package.name.lower()}=={package.version}{marker}\n"


if __name__ == "__main__":
    prepare("bundle", BUNDLE_VENV)
    folders = [*BUNDLE_VENV.glob("[Ll]ib/site-packages"), *BUNDLE_VENV.glob("lib/*/site-packages")]
    # Where both environments have a package, this one's version counts.
    installed = [*distributions(path=list(map(str, folders))), *distributions()]
    packages = {package.name: package for package in installed if package.name not in UNPINNED}
    pins = map(pin, packages.values())
    header = "# Written by `python -m tools.pin`.\n"
    (ROOT / "constraints.txt").write_text(header + "".join(sorted(pins)), newline="\n")
