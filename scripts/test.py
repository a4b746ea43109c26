"""Sets toollab up if need be, then runs its tests. Arguments go to pytest."""

import sys

from bootstrap import ROOT, run_module, set_up

if __name__ == "__main__":
    set_up({"dev"})
    sys.exit(run_module("pytest", *sys.argv[1:], folder=ROOT))
