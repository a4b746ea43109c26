"""`toollab eval`: compare models on the same cases."""

import json
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from toollab.cli import options
from toollab.cli.run import reserve_stdout
from toollab.errors import ToollabError
from toollab.paths import shipped
from toollab.text import printable

if TYPE_CHECKING:
    from toollab.evals import Case, Evaluation

BELOW_THE_MARK, UNFINISHED, INTERRUPTED = 1, 3, 130
_ROOM = "A room of machines"


def eval_command(
    cases: Annotated[
        Path | None,
        typer.Argument(help="A JSON, JSONL or CSV file, or a BFCL folder. Without it: our suite."),
    ] = None,
    tools: options.ToolsOption = None,
    models: Annotated[
        list[str] | None,
        typer.Option(
            "--model",
            help="May be repeated. Add +no-grammar, +no-adapter, +no-guards or +faults=0.2 to a "
            "name for a variant. Without it: local.",
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print only the figures.")] = False,
    limit: Annotated[int | None, typer.Option(min=1, help="Run only the first N cases.")] = None,
    kinds: Annotated[
        list[str] | None, typer.Option("--kind", help="Run only this kind. May be repeated.")
    ] = None,
    sample: Annotated[
        int | None, typer.Option(min=1, help="Cases from each BFCL category. Without it: 50.")
    ] = None,
    min_pass: Annotated[
        str | None, typer.Option(metavar="SHARE", help="Exit with 1 below this, such as 80%.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="Write OUT.html, .csv and .jsonl. Without it: in reports/.")
    ] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Use no saved replies.")] = False,
    jobs: Annotated[int, typer.Option(min=1, max=256, help="How many cases run at once.")] = 1,
    system: options.SystemOption = None,
    max_steps: options.MaxStepsOption = 6,
    max_tokens: options.MaxTokensOption = 1024,
    scheduler: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="A Dask scheduler.", rich_help_panel=_ROOM),
    ] = None,
    tls_ca: Annotated[
        Path | None, typer.Option(help="The authority's certificate.", rich_help_panel=_ROOM)
    ] = None,
    tls_cert: Annotated[
        Path | None, typer.Option(help="This machine's certificate.", rich_help_panel=_ROOM)
    ] = None,
    tls_key: Annotated[
        Path | None, typer.Option(help="Its key, if in a file apart.", rich_help_panel=_ROOM)
    ] = None,
) -> None:
    """Run models on test cases, compare them and write a report."""
    from rich.console import Console

    from toollab.evals import Cluster, evaluate
    from toollab.evals.console import show_evaluation

    suite = shipped("data") / "suite" / "cases.jsonl"
    source = cases or suite
    is_suite = source.resolve() == suite.resolve()
    chosen = _choose(source, sample, kinds, limit)
    mark = None if min_pass is None else _pass_mark(min_pass, len(chosen))
    out = _report_path(out, "suite" if is_suite else source.resolve().stem, source)
    output = reserve_stdout() if as_json else None
    try:
        with Cluster(scheduler, tls_ca, tls_cert, tls_key) if scheduler else nullcontext() as room:
            evaluation = evaluate(
                chosen,
                tools or (suite.with_name("tools.py") if is_suite else shipped("tools")),
                models or "local",
                system=system,
                max_steps=max_steps,
                max_tokens=max_tokens,
                jobs=jobs,
                cluster=room,
                fresh=fresh,
            )
    except KeyboardInterrupt:
        _say("Stopped. The replies so far are saved: run the command again, without --fresh.")
        raise typer.Exit(INTERRUPTED) from None

    evaluation.title = "The toollab suite" if is_suite else source.resolve().name
    if source.is_dir():
        evaluation.title = "A sample of BFCL v4"
    if not output:
        show_evaluation(evaluation, Console())
    page, table, records = map(str, evaluation.save(out))
    if output:
        with output:
            files = {"html": page, "csv": table, "jsonl": records}
            print(json.dumps(evaluation.summary() | {"files": files}, indent=2), file=output)
    else:
        print(printable(f"Report: {page}, with .csv and .jsonl beside it."))
    raise typer.Exit(_exit_code(evaluation, mark))


def _choose(
    source: Path, sample: int | None, kinds: list[str] | None, limit: int | None
) -> Sequence["Case"]:
    from toollab.evals import read_bfcl, read_cases
    from toollab.evals.bfcl import DEFAULT_SAMPLE

    if sample and not source.is_dir():
        raise ToollabError("--sample is for a BFCL folder. For a file of cases, use --limit.")
    cases = read_bfcl(source, sample or DEFAULT_SAMPLE) if source.is_dir() else read_cases(source)
    wanted = {kind.casefold() for kind in kinds or []}
    if unknown := wanted - {case.kind.casefold() for case in cases}:
        known = ", ".join(sorted({case.kind for case in cases} - {""})) or "none"
        raise ToollabError(f"No case is of the kind {min(unknown)!r}. The kinds are: {known}.")
    return [case for case in cases if not wanted or case.kind.casefold() in wanted][:limit]


def _pass_mark(text: str, cases: int) -> float:
    from toollab.evals.variants import share

    # 80 must be a percentage if there are fewer cases. Otherwise it could be a count of them.
    is_percentage = text.isdecimal() and float(text) > cases
    return share(f"{text}%" if is_percentage else text, "--min-pass")


def _report_path(out: Path | None, name: str, cases: Path) -> Path:
    """A new name each time, unless one is given, so that no earlier report is lost."""
    from toollab.evals.evaluation import report_files

    dated = f"{name}-{datetime.now():%Y%m%d-%H%M%S}"
    path = (out or Path("reports")) / dated if out is None or out.is_dir() else out
    if cases.resolve() in [file.resolve() for file in report_files(path)]:
        raise ToollabError(f"--out {out} would overwrite the cases. Choose another name.")
    return path


def _exit_code(evaluation: "Evaluation", mark: float | None) -> int:
    code = 0
    for model in evaluation.models:
        if model.unscored:
            code = code or UNFINISHED
            _say(
                f"{model.model}: {model.unscored} of {model.total} cases were not scored. "
                f"{model.unscored_reason} Run the command again to finish them."
            )
        # Unscored cases might yet pass, so they alone never fail anyone.
        if mark is not None and (model.passed + model.unscored) / model.total < mark - 1e-9:
            code = BELOW_THE_MARK
            _say(f"{model.model} passed {model.passed} of {model.total}, below {mark * 100:g}%.")
    return code


def _say(message: str) -> None:
    print(printable(message), file=sys.stderr)
