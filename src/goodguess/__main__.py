import os
import sys

from goodguess import invocation
from goodguess.cli.main import main

if __name__ == "__main__":
    os.environ.setdefault(invocation.VARIABLE, f"{sys.orig_argv[0]} -m goodguess")
    main()
