"""The loss curve of a training run, as a table and as a line of bars for the console."""

from pathlib import Path
from statistics import fmean

_BARS = "▁▂▃▄▅▆▇█"
_WIDTH = 40


def write_losses(losses: list[float], path: Path) -> None:
    rows = (f"{step},{loss:.4f}\n" for step, loss in enumerate(losses, 1))
    path.write_text("step,loss\n" + "".join(rows), encoding="utf-8")


def curve(losses: list[float]) -> str:
    """Such as `1.31 █▅▃▂▂▁ 0.22`. Single steps are noisy, so each bar is a mean."""
    size = -(-len(losses) // _WIDTH)
    means = [fmean(losses[start : start + size]) for start in range(0, len(losses), size)]
    bars = (_BARS[round(mean / (max(means) or 1) * (len(_BARS) - 1))] for mean in means)
    return f"{means[0]:.2f} {''.join(bars)} {means[-1]:.2f}"
