"""Finding, unpacking and sorting the files of an import."""
