"""Sets toollab up if need be, then runs its tests. Arguments go to pytest."""

import sys

from bootstrap import run_tests, set_up

if __name__ == "__main__":
    set_up({"dev"})
    sys.exit(run_tests(sys.argv[1:]))
