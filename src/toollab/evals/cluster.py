"""Spreads the models' work over a room of machines, with Dask.

Workers only write replies. Tools, scoring and saving stay on this machine, so the workers need
none of its files, and a worker that is lost takes nothing with it.
"""

import os
import queue
import random
import time
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

from toollab.backends import is_local
from toollab.errors import ModelUnavailable, ToollabError, how_to_install
from toollab.evals.asking import Ask, ask_here
from toollab.evals.saved import Timed, model_identity
from toollab.toolbox.http import is_loopback
from toollab.types import Model, Request

PATIENCE = 30  # seconds to wait for the scheduler, and for a worker when there is none

File = str | os.PathLike[str] | None


class _Unfit(ModelUnavailable):
    """Holds why a worker cannot run a local model, and the worker's address."""


def checked_address(address: str) -> str:
    """Dask runs whatever code its peers send, so between machines they must prove who they are."""
    address = address.strip() if "://" in address else f"tcp://{address.strip()}"
    try:
        parts = urlsplit(address)
        well_formed = parts.scheme in ("tcp", "tls") and parts.port and "@" not in parts.netloc
    except ValueError:
        well_formed = False
    if not (well_formed and parts.hostname):
        raise ToollabError(
            f"{address} is not a scheduler's address. It looks like tls://HOST:8786."
        )
    if parts.scheme != "tls" and not is_loopback(parts.hostname):
        raise ToollabError(
            f"{address} is on another machine and is not encrypted. Start the scheduler with TLS, "
            "and give a tls:// address with --tls-ca and --tls-cert."
        )
    return f"{parts.scheme}://{parts.netloc}"


class Cluster:
    """A connection to a Dask scheduler. Use it in a `with` block."""

    def __init__(self, address: str, ca: File = None, cert: File = None, key: File = None) -> None:
        address = checked_address(address)
        try:
            from distributed import Client, Security
        except ImportError:
            raise ToollabError(f"A cluster needs Dask. {how_to_install('distributed')}") from None
        security = None
        if address.startswith("tls://"):
            files = {"tls_ca_file": ca, "tls_client_cert": cert, "tls_client_key": key or cert}
            if not all(file and Path(file).is_file() for file in files.values()):
                raise ToollabError("A tls:// address needs the files --tls-ca and --tls-cert.")
            security = Security(require_encryption=True, **{k: str(f) for k, f in files.items()})
        try:
            self._client: Any = Client(
                address, security=security, timeout=PATIENCE, set_as_default=False
            )
        except OSError as error:
            raise ToollabError(
                f"Cannot join the scheduler at {address} ({error}). Check that it is running, "
                "and any certificates."
            ) from None
        self._free: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._unfit: set[str] = set()  # workers that cannot run the present model

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._client.close()

    def seats(self) -> int:
        """Count the room again: one case at a time for each thread of each worker."""
        try:
            threads = self._workers()
        except ModelUnavailable:
            threads = {}
        self._free, self._unfit = queue.SimpleQueue(), set()
        for worker in [w for w, count in threads.items() for _ in range(count)] or [""]:
            self._free.put(worker)
        return self._free.qsize()

    @contextmanager
    def seat(self, identity: str | None) -> Iterator[Ask]:
        """A case stays with one worker, which has the start of its prompt cached."""
        worker = self._free.get()
        try:
            yield partial(self._ask, worker, identity)
        finally:
            self._free.put(worker)

    def _ask(
        self, worker: str, identity: str | None, model: str | Model, request: Request
    ) -> Timed:
        """A worker that lacks the model hands its cases to the others."""
        while True:
            try:
                return self._submit(worker, identity, model, request)
            except _Unfit as error:
                reason, address = error.args
                self._unfit.add(address)
                if not (others := sorted(self._workers().keys() - self._unfit)):
                    raise ModelUnavailable(reason) from None
                worker = random.choice(others)

    def _submit(
        self, worker: str, identity: str | None, model: str | Model, request: Request
    ) -> Timed:
        from distributed import KilledWorker

        with self._scheduler_errors():
            future = self._client.submit(
                partial(_naming_worker, identity, model, request),
                workers=[worker] if worker else None,
                allow_other_workers=bool(worker),
                pure=False,
            )
            while True:
                try:
                    timed: Timed = future.result(timeout=PATIENCE)
                    return timed
                except TimeoutError:
                    if future.status == "error":
                        raise
                    self._workers()
                except KilledWorker:
                    raise ModelUnavailable(
                        "Each worker that took this case died. They may be short of memory."
                    ) from None

    def _workers(self) -> dict[str, int]:
        deadline = time.monotonic() + PATIENCE
        with self._scheduler_errors():
            while not (threads := self._client.nthreads()):
                if time.monotonic() > deadline:
                    raise ModelUnavailable("The scheduler has no workers. Run `dask worker`.")
                time.sleep(0.2)
        return dict(threads)

    @contextmanager
    def _scheduler_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if not isinstance(error, OSError | CancelledError) and self._client.status == "running":
                raise
            raise ModelUnavailable(f"The cluster was lost ({error}). Start it again.") from None


def _naming_worker(identity: str | None, model: str | Model, request: Request) -> Timed:
    from distributed import get_worker

    try:
        return _on_worker(identity, model, request)
    except ModelUnavailable as error:
        if isinstance(model, str) and is_local(model):
            raise _Unfit(str(error), get_worker().address) from None
        raise


def _on_worker(identity: str | None, model: str | Model, request: Request) -> Timed:
    if isinstance(model, str) and is_local(model) and model_identity(model) != identity:
        raise ModelUnavailable(
            f"A worker's {model} is not the same as this machine's. "
            "Install the same toollab and adapter on every machine."
        )
    return ask_here(identity, model, request)
