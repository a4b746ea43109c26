"""Runs `toollab ARGS` from this bundle, with no network. With no ARGS, it shows a demonstration.

`start.py verify` checks every file against SHA256SUMS.
"""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (a school's machine may have any Python)
        sys.exit("This Python is too old. README.txt says which one this bundle needs.")
    bundle = Path(__file__).resolve().parent
    sys.path[:0] = map(str, (bundle / "wheels").glob("toollab-*.whl"))
    try:
        from toollab.classroom.unpacking import main
    except Exception:  # a damaged archive can fail in many ways
        sys.exit("The bundle is unfinished or damaged: toollab's wheel. Copy it again.")
    sys.exit(main(bundle, sys.argv[1:]))
