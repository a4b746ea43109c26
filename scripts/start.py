"""Sets toollab up if need be, then runs `toollab ARGS`. With no ARGS, it shows a demonstration."""

import sys

from bootstrap import run_module, say, set_up

DEMONSTRATION = (
    "A hotel in Tokyo costs 18000 JPY a night. Convert that to USD, "
    "then work out what 4 nights cost in USD."
)
NEXT_STEPS = """
Now try your own:
  python scripts/start.py chat
  python scripts/start.py run "your question" --tools your_functions.py"""


def main(arguments: list[str]) -> int:
    # An argument that names an optional part, as `train` and `--model gemini` do, installs it.
    set_up({argument.rpartition("=")[2].partition(":")[0] for argument in arguments})
    if arguments:
        return run_module("toollab", *arguments)
    status = run_module("toollab", "run", DEMONSTRATION)
    if status == 0:
        say(NEXT_STEPS)
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
