import importlib.util
import os
import shutil

import pytest

pytestmark = pytest.mark.slow

SOURCE = "from goodguess.kernels import kernel\n\n@kernel\ndef double(n):\n    return 2 * n\n"


@pytest.fixture
def cache(tmp_path, monkeypatch):
    import numba

    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def package(tmp_path):
    folder = tmp_path / "first" / "game" / "engine"
    folder.mkdir(parents=True)
    (folder / "sums.py").write_text(SOURCE)
    return folder


def compiles(package):
    """Whether a fresh import of the kernel had to compile it."""
    spec = importlib.util.spec_from_file_location(__name__, package / "sums.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    assert module.double(21) == 42
    return bool(module.double.stats.cache_misses)


def test_the_cache_outlives_a_move_but_not_an_edit_to_another_file(cache, package, tmp_path):
    assert compiles(package)
    moved = shutil.copytree(package, tmp_path / "优盘 E" / "game" / "engine")
    os.utime(moved / "sums.py", (10**9, 10**9))
    assert not compiles(moved)
    edited = shutil.copytree(package, tmp_path / "edited" / "game" / "engine")
    (edited / "callee.py").write_text("LIMIT = 3\n")
    assert compiles(edited)


@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"])
def test_a_cache_that_was_cut_short_is_made_again(cache, package, files):
    compiles(package)
    [file] = cache.rglob(files)
    os.truncate(file, 40)
    assert compiles(package)
    assert not compiles(package)


def test_a_cache_that_cannot_be_written_is_no_error(cache, package):
    cache.write_text("a file in the way")
    assert compiles(package)


def test_cached_only_loads_a_kernel_but_never_compiles_one(cache, package):
    from goodguess.kernels import NotCompiled, cached_only

    with cached_only(), pytest.raises(NotCompiled):
        compiles(package)
    assert compiles(package)
    with cached_only():
        assert not compiles(package)
