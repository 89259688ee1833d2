"""Run tier 0. Takes --dry-run, -y and every other option of `critbench run`."""

import sys

from critbench.cli.app import main

if __name__ == "__main__":
    main(["run", "--tier", "0", *sys.argv[1:]])
