import pytest

from tests.files import write_files


@pytest.fixture
def import_class(server, tmp_path):
    """Makes or updates a class from {file name: content}, by the command line."""

    def run(name, files):
        folder = tmp_path / f"import-{len(list(tmp_path.glob('import-*')))}"
        done = server.run("class", "import", name, *write_files(folder, files))
        assert done.returncode == 0, done.stderr

    return run
