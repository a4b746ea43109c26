"""How an evaluation asks a model: from the saved replies if it can, and not at all once in vain."""

import threading
import time
from collections.abc import Callable
from functools import partial

from toollab.backends import is_local, load_model, unload_models
from toollab.backends.local.catalogue import catalogue_names
from toollab.errors import ModelUnavailable, QuotaSpent
from toollab.evals.cases import Case
from toollab.evals.saved import SavedReplies, Timed, model_identity, scope_of
from toollab.types import Delta, Model, OnDelta, Reply, Request, ToolSpec

GIVE_UP_AFTER = 3  # failures in a row

Ask = Callable[[str | Model, Request], Timed]

_latest_local: list[str | None] = []
_switching = threading.Lock()


def ask_here(identity: str | None, model: str | Model, request: Request) -> Timed:
    """Ask in this process, which keeps one local model at a time. Loading is not timed."""
    if isinstance(model, str):
        with _switching:
            if is_local(model) and _latest_local != [identity]:
                # A folder may have been trained on since it was loaded.
                unload_models(keep=model if model in catalogue_names() else None)
                _latest_local[:] = [identity]
            model = load_model(model)
    began = time.perf_counter()

    def skip_waiting(delta: Delta) -> None:
        nonlocal began
        if delta.kind == "waiting" and delta.text:  # in a queue, or for a rate limit
            began = time.perf_counter()

    reply = model.generate(request, skip_waiting)
    return Timed(reply, time.perf_counter() - began)


class Candidate:
    """One model under evaluation, shared by all its cases."""

    def __init__(self, model: str | Model, saved: SavedReplies) -> None:
        self.model = model
        self.saved = saved
        # An object may change with no way to tell, so its replies are not kept.
        self.identity = model_identity(model) if isinstance(model, str) else None
        self._failures = 0
        self._given_up: ModelUnavailable | None = None

    def stop(self) -> None:
        self._given_up = ModelUnavailable("The evaluation was stopped.")

    def reply(self, case: Case, request: Request, ask: Ask) -> tuple[Timed, bool]:
        """The reply, and whether it was a saved one."""
        scope = self.identity and scope_of(self.identity, case)
        if scope and (timed := self.saved.get(scope, request)):
            return timed, True
        if self._given_up:
            raise type(self._given_up)(str(self._given_up))
        try:
            timed = ask(self.model, request)
        except ModelUnavailable as error:
            self._failures += 1
            if isinstance(error, QuotaSpent) or self._failures >= GIVE_UP_AFTER:
                self._given_up = error
            raise
        self._failures = 0
        if scope:
            self.saved.put(scope, request, timed)
        return timed, False


class CaseModel:
    """The model that one case's agent talks to."""

    def __init__(self, candidate: Candidate, case: Case, ask: Ask) -> None:
        self.seconds: list[float] = []  # what each reply took when it was written
        self.reused = 0
        self.tools: list[ToolSpec] = []  # as they were offered
        self._reply = partial(candidate.reply, case, ask=ask)

    def generate(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        timed, reused = self._reply(request)
        self.seconds.append(timed.seconds)
        self.reused += reused
        self.tools = request.tools
        return timed.reply
