"""`toollab train`: teach a base model to be an agent, or teach an adapter more."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from toollab.errors import ToollabError, how_to_install
from toollab.text import printable


def train(
    out: Annotated[Path, typer.Argument(help="The adapter's folder. Run again to resume.")],
    model: Annotated[
        str, typer.Option(help="What to start from. With an adapter, training goes on from it.")
    ] = "local:base",
    episodes: Annotated[
        Path | None, typer.Option(help="A JSONL file of your own. Without it: generated ones.")
    ] = None,
    count: Annotated[int, typer.Option(min=1, help="How many episodes to generate.")] = 1000,
    focus: Annotated[
        list[str] | None, typer.Option(help="A kind to generate more of. May be repeated.")
    ] = None,
    seed: Annotated[int, typer.Option(help="For the episodes and their order.")] = 0,
    rate: Annotated[float, typer.Option(min=0, help="The peak learning rate.")] = 4e-4,
    epochs: Annotated[int, typer.Option(min=1, help="Passes over the episodes.")] = 1,
) -> None:
    """Train a LoRA adapter."""
    if not find_spec("peft"):
        raise ToollabError(f"Training needs peft. {how_to_install('peft')}")
    from rich.console import Console
    from rich.progress import Progress

    from toollab.backends.local.catalogue import choose
    from toollab.training.curve import curve, write_losses
    from toollab.training.episodes import read_episodes, write_episodes
    from toollab.training.generator import generate

    start = choose(model).weights
    if start.adapter == out.resolve() or out.is_file():
        raise ToollabError(f"Training would overwrite {out}. Give a new folder for the result.")
    chosen = read_episodes(episodes) if episodes else generate(count, seed, focus or ())

    from toollab.training.trainer import Recipe, Trainer

    console = Console(markup=False, highlight=False)
    with console.status("Preparing the model"):
        trainer = Trainer(Recipe(start, rate, epochs, seed), chosen, out)
    out.mkdir(parents=True, exist_ok=True)
    if not episodes:
        write_episodes(chosen, out / "generated.jsonl")
    steps, done = len(trainer.packs), len(trainer.losses)
    console.print(f"{len(chosen)} episodes in {steps} steps" + f", {done} done before" * bool(done))
    with Progress(console=console, speed_estimate_period=600) as progress:
        bar = progress.add_task("Training", total=steps, completed=done)
        for _ in trainer.steps():
            write_losses(trainer.losses, out / "loss.csv")
            progress.update(bar, advance=1, description=f"Loss {curve(trainer.losses)}")
    console.print(printable(f"Done. Try it with: toollab eval --model local:{out}"))
