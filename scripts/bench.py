"""Sets toollab up if need be, then runs the benchmark. See --help and docs/speed.md."""

import os
import sys

from bootstrap import ROOT, VENV, set_up

from toollab.classroom.launching import run_in

if __name__ == "__main__":
    set_up({"bench"})
    os.environ["PYTHONPATH"] = str(ROOT / "scripts")
    sys.exit(run_in(VENV, "benchmark", *sys.argv[1:]))
