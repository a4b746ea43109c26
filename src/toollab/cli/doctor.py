"""`toollab doctor`: is this machine ready for class?"""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from toollab.errors import ToollabError
from toollab.text import printable


def doctor(
    model: Annotated[
        str | None, typer.Option(help="The model to check. Without it: the one that suits.")
    ] = None,
    timing: Annotated[bool, typer.Option(help="Load the model and time a short task.")] = True,
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON.")] = False,
) -> None:
    """Check this machine, and say which model suits it and how long a lesson will take."""
    from toollab.classroom.checks import Finding, examine, is_ready, suitable_model
    from toollab.classroom.pace import time_a_task
    from toollab.classroom.pulling import local_choice

    name = local_choice(model or suitable_model() or "local:small").name
    findings = []

    def report(finding: Finding) -> None:
        findings.append(finding)
        if not as_json:
            print(printable(f"{finding.status:8}{finding.topic:12}{finding.text}"), flush=True)

    for finding in examine(name):
        report(finding)
    if timing and is_ready(name):  # a check never starts a download
        try:
            report(time_a_task(name).finding(name))
        except ToollabError as error:
            report(Finding("Speed", "problem", str(error)))
    ready = all(finding.status != "problem" for finding in findings)
    if as_json:
        summary = {"ready": ready, "model": name, "suits": suitable_model()}
        print(json.dumps(summary | {"findings": list(map(asdict, findings))}, indent=2))
    else:
        print(printable(f"Ready for class with {name}." if ready else "Mend the problems above."))
    raise typer.Exit(0 if ready else 1)
