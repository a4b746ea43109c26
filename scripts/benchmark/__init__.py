"""The parts of scripts/bench.py. docs/speed.md gives the method."""
