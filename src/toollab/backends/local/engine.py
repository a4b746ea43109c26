"""Steps every reply in the making through the network together, on one thread."""

from collections import deque
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue

import torch

from toollab.backends.local.kv_cache import KVCache
from toollab.backends.local.network import Network
from toollab.backends.local.sequence import Sequence

# All of torch's work, loading included, happens here. A second thread that used torch would get
# its own set of workers, and the two sets would slow each other down.
THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="toollab-engine")

MAX_BATCH = 8
_PROMPT_TOKENS_A_PASS = 256
_BATCH_CACHE_BYTES = 1_500_000_000


@dataclass(eq=False)
class _Job:
    sequence: Sequence
    news: SimpleQueue[bytes | Exception | None] = field(default_factory=SimpleQueue)
    cancelled: bool = False


class Engine:
    def __init__(self, network: Network) -> None:
        self.network = network
        self._waiting: deque[_Job] = deque()
        self._active: dict[_Job, KVCache] = {}
        self._is_stepping = False

    def run(self, sequence: Sequence) -> Generator[bytes, None, None]:
        """Yield the output so far after every pass, and now and then while waiting for a turn.

        Closing the iterator cancels the sequence.
        """
        job, output = _Job(sequence), b""
        self._waiting.append(job)
        THREAD.submit(self._start)
        try:
            while True:
                try:
                    news = job.news.get(timeout=0.5)
                except Empty:
                    news = output
                if news is None:
                    return
                if isinstance(news, Exception):
                    raise news
                yield (output := news)
        finally:
            job.cancelled = True

    def _start(self) -> None:
        if not self._is_stepping:
            self._step()

    def _step(self) -> None:
        try:
            with torch.inference_mode():
                self._admit()
                self._pass()
        except Exception as error:  # such as running out of memory: nobody may wait for ever
            for job in self._active or [self._waiting.popleft()]:
                job.news.put(error)
            self._active.clear()
        self._is_stepping = bool(self._active or self._waiting)
        if self._is_stepping:
            THREAD.submit(self._step)  # behind any other model's step, so that models take turns

    def _admit(self) -> None:
        """One prompt is read at a time, so that the next can copy what the two have in common."""
        while self._waiting and len(self._active) < MAX_BATCH:
            caches = self._active.values()
            if any(len(c.tokens) < j.sequence.usage.prompt_tokens for j, c in self._active.items()):
                return
            if sum(cache.store.nbytes for cache in caches) > _BATCH_CACHE_BYTES:
                return
            sequence, pool = self._waiting[0].sequence, self.network.caches
            reuse = sequence.shortcuts.reuse
            cache = pool.take(sequence.tokens, caches) if reuse else pool.empty.prefix(0, 0)
            sequence.usage.cached_tokens = min(len(cache.tokens), sequence.usage.prompt_tokens)
            self._active[self._waiting.popleft()] = cache

    def _pass(self) -> None:
        for job in [job for job in self._active if job.cancelled or job.sequence.finish]:
            self._release(job)
        if not (batch := list(self._active.items())):
            return
        feeds = [job.sequence.feed(cache, _PROMPT_TOKENS_A_PASS) for job, cache in batch]
        for (job, cache), scores in zip(batch, self.network.forward(feeds), strict=True):
            try:
                job.sequence.advance(cache, scores)
            except Exception as error:  # one request's grammar must not fail the others
                job.news.put(error)
                del self._active[job]
                continue
            job.news.put(bytes(job.sequence.output))
            if job.sequence.finish:
                self._release(job)

    def _release(self, job: _Job) -> None:
        cache = self._active.pop(job)
        if job.sequence.shortcuts.reuse:
            self.network.caches.keep(cache)
        job.news.put(bytes(job.sequence.output))
        job.news.put(None)
