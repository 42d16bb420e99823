"""Laying out the files of an import."""


def write_files(folder, files):
    """Writes {path: text or bytes} under the folder, and gives what then stands at its top."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return sorted(folder.iterdir())
