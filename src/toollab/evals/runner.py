"""Runs every model on every case, one model after another."""

import os
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

from toollab.backends import is_local, load_model
from toollab.errors import InvalidRequest
from toollab.evals.asking import Candidate, CaseModel, ask_here
from toollab.evals.bfcl import BfclCase
from toollab.evals.case_tools import CaseTools
from toollab.evals.cases import Case
from toollab.evals.cluster import Cluster
from toollab.evals.console import showing_progress
from toollab.evals.evaluation import Evaluation
from toollab.evals.reading import as_cases, read_cases
from toollab.evals.results import Result
from toollab.evals.saved import DEFAULT_FILE, SavedReplies, scope_of
from toollab.evals.trial import Settings, run_trial
from toollab.evals.variants import Variant
from toollab.toolbox import Tools
from toollab.types import Model

Entrant = str | Model | Variant


def evaluate(
    cases: str | os.PathLike[str] | Iterable[Case | Mapping[str, Any]],
    tools: Tools = None,
    models: Entrant | Sequence[Entrant] = "local",
    *,
    system: str | None = None,
    max_steps: int = 6,
    max_tokens: int = 1024,
    jobs: int = 1,
    cluster: Cluster | None = None,
    saved: str | os.PathLike[str] | None = DEFAULT_FILE,
    fresh: bool = False,
    progress: bool = True,
) -> Evaluation:
    """Run the models on the cases and score them.

    Args:
        cases: A JSON, JSONL or CSV file, or a list of cases.
        tools: Whatever an Agent takes. A file is run anew for each case.
        models: Names such as "local" or "local+no-grammar", models, or variants.
        system: A system prompt for every case.
        max_steps: How many turns may call tools, unless a case says otherwise.
        max_tokens: The most that a model may write in one turn.
        jobs: How many cases run at once on this machine.
        cluster: Machines to spread the cases over.
        saved: The file that keeps the models' replies, or None to keep none.
        fresh: Forget the saved replies to these cases first.
        progress: Show each case as it ends.
    """
    for name, number in {"max_steps": max_steps, "max_tokens": max_tokens, "jobs": jobs}.items():
        if not isinstance(number, int) or number < 1:
            raise InvalidRequest(f"{name} must be a whole number from 1 up, not {number!r}.")
    chosen = read_cases(cases) if isinstance(cases, str | os.PathLike) else as_cases(cases)
    variants = _as_variants(models)
    settings = Settings(CaseTools(tools), system, max_steps, max_tokens)
    settings.tools.check(case for case in chosen if not isinstance(case, BfclCase))
    for variant in variants:
        if isinstance(variant.model, str) and not is_local(variant.model) and not cluster:
            load_model(variant.model)  # a wrong name or a missing key shows now, not in an hour

    results: dict[tuple[str, str], Result] = {}
    with closing(SavedReplies(saved)) as replies:
        candidates = {v.model_key: Candidate(v.model, replies) for v in variants}
        for candidate in candidates.values():
            if fresh and candidate.identity:
                replies.forget(scope_of(candidate.identity, case) for case in chosen)
        with showing_progress(len(chosen) * len(variants), progress) as show:
            for key, candidate in candidates.items():
                for variant in (v for v in variants if v.model_key == key):
                    trial = partial(_trial, variant, candidate, settings, cluster)
                    at_once = cluster.seats() if cluster else jobs
                    with closing(_each(trial, chosen, at_once, candidate.stop)) as finished:
                        for result in finished:
                            results[result.model, result.id] = result
                            show(result)
    title = Path(cases).name if isinstance(cases, str | os.PathLike) else "Evaluation"
    return Evaluation([results[v.label, case.id] for v in variants for case in chosen], title)


def _as_variants(models: Entrant | Sequence[Entrant]) -> list[Variant]:
    variants: list[Variant] = []
    if isinstance(models, str) or not isinstance(models, Sequence):
        models = [models]
    for model in models:
        if isinstance(model, str):
            model = Variant.named(model)
        elif not isinstance(model, Variant):
            model = Variant(f"{type(model).__name__} {len(variants) + 1}", model)
        if model.label in (variant.label for variant in variants):
            raise InvalidRequest(f"The model {model.label} is named twice. Name it once.")
        variants.append(model)
    if not variants:
        raise InvalidRequest("No model is named. Name one, such as 'local'.")
    return variants


def _trial(
    variant: Variant, candidate: Candidate, settings: Settings, cluster: Cluster | None, case: Case
) -> Result:
    here = nullcontext(partial(ask_here, candidate.identity))
    with cluster.seat(candidate.identity) if cluster else here as ask:
        return run_trial(case, variant, CaseModel(candidate, case, ask), settings)


def _each(
    trial: Callable[[Case], Result], cases: list[Case], at_once: int, stop: Callable[[], None]
) -> Generator[Result, None, None]:
    if at_once == 1:  # on this thread, where Ctrl-C arrives at once
        yield from map(trial, cases)
        return
    with ThreadPoolExecutor(at_once) as pool:
        try:
            for future in as_completed([pool.submit(trial, case) for case in cases]):
                yield future.result()
        except BaseException:
            stop()  # the replies being written are still saved, but no more are asked for
            pool.shutdown(cancel_futures=True)
            raise
