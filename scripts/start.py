"""Sets toollab up if need be, then runs `toollab ARGS`. With no ARGS, it shows a demonstration."""

import sys

from bootstrap import set_up, start

if __name__ == "__main__":
    # An argument that names an optional part, as `train` and `--model gemini` do, installs it.
    set_up({argument.rpartition("=")[2].partition(":")[0] for argument in sys.argv[1:]})
    sys.exit(start(sys.argv[1:]))
