"""Laying out the files of an import."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def write_files(folder, files):
    """Writes {path: text or bytes} under the folder, and gives what then stands at its top."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return sorted(folder.iterdir())


def zipped(files, encoding=None):
    """A zip of {path: content}. With an encoding, its names are as old Windows writes them."""
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(_Named(name, encoding) if encoding else name, content)
    return file.getvalue()


class _Named(ZipInfo):
    def __init__(self, name, encoding):
        super().__init__(name)
        self.raw = name.encode(encoding)

    def _encodeFilenameFlags(self):
        return self.raw, self.flag_bits & ~0x800  # Without the flag that says UTF-8.
