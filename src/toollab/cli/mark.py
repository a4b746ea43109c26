"""`toollab mark`: one row of marks for each student's hand-ins."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from toollab.errors import ToollabError
from toollab.text import printable


def mark(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Holds a folder a student.")],
    out: Annotated[
        Path | None, typer.Option(help="A new CSV file. Without it: marks.csv, here.")
    ] = None,
    tasks: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Your own task files, if you set any.")
    ] = None,
) -> None:
    """Mark the tool-server lab's hand-ins, with no model and without running students' code."""
    from toollab.lab.marking import as_csv, mark_folder
    from toollab.writing import write_whole

    # A teacher may have added marks of their own to an earlier file.
    if out is None:
        out = Path("marks.csv")
        out = out.with_stem(f"marks-{datetime.now():%Y%m%d-%H%M%S}") if out.exists() else out
    if out.exists():
        raise ToollabError(f"{out} exists already. Delete it, or give --out another name.")
    everyone = mark_folder(folder, tasks)
    write_whole(out, as_csv(everyone))
    for marks in everyone:
        to_review = list(marks.verdicts.values()).count("review")
        review = f", {to_review} for you to review" if to_review else ""
        print(printable(f"{marks.student}: {marks.passed} of {len(marks.verdicts)}{review}"))
        if len(everyone) == 1:  # a student who is checking their own work
            for reason in marks.reasons:
                print(printable(f"  {reason}"))
    print(printable(f"Wrote {out}, with the reasons."))
