name: Check and build

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      # With CI set, the check insists on PostgreSQL, which only the Linux image has ready.
      CI: ${{ startsWith(matrix.os, 'ubuntu') && 'true' || '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python check

  build:
    strategy:
      fail-fast: false
      matrix:
        # An old Ubuntu, because the folder needs a glibc as new as its builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python bundle --try
      # An artifact loses its files' permissions, and an archive inside it keeps them.
      - run: python -c "import shutil; shutil.make_archive('Goodguess', '${{ runner.os == 'Windows' && 'zip' || 'gztar' }}', 'dist')"
      - uses: actions/upload-artifact@v4
        with:
          name: Goodguess-${{ runner.os }}-${{ runner.arch }}
          path: Goodguess.*
          if-no-files-found: error
