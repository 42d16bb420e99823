"""The script that PyInstaller freezes."""

from goodguess.portable.launcher import main

main()
