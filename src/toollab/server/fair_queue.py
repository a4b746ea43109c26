"""Lets a few requests into the model at once. Students who are waiting take turns."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from toollab.errors import ModelUnavailable

AT_ONCE = 8  # the local engine decodes these as one batch
MAX_WAITING = 512
MAX_WAITING_EACH = 16
_REPORT_EVERY = 0.25  # seconds


class QueueFull(ModelUnavailable):
    """More requests are waiting than the stated limit."""


class FairQueue:
    def __init__(
        self,
        at_once: int = AT_ONCE,
        max_waiting: int = MAX_WAITING,
        max_waiting_each: int = MAX_WAITING_EACH,
    ) -> None:
        self.at_once = at_once
        self.max_waiting = max_waiting
        self.max_waiting_each = max_waiting_each
        self.running = 0
        self._lines: dict[str, deque[threading.Event]] = {}  # in the order of their next turns
        self._lock = threading.RLock()

    @property
    def waiting(self) -> int:
        with self._lock:
            return sum(map(len, self._lines.values()))

    @contextmanager
    def turn(self, student: str, on_place: Callable[[int], None]) -> Iterator[None]:
        """Wait for a turn. `on_place` hears the place meanwhile, and raises to give it up."""
        ticket = self._join(student)
        try:
            while place := self._place(student, ticket):
                on_place(place)
                ticket.wait(_REPORT_EVERY)
            yield
        finally:
            self._leave(student, ticket)

    def _join(self, student: str) -> threading.Event:
        with self._lock:
            if self.waiting >= self.max_waiting:
                raise QueueFull(
                    f"The queue is full at {self.max_waiting} requests. Try again soon."
                )
            # A server with no class has one nameless user, who may fill the whole queue.
            if student and len(self._lines.get(student, ())) >= self.max_waiting_each:
                raise QueueFull(
                    f"You have {self.max_waiting_each} requests waiting. Send fewer at a time."
                )
            ticket = threading.Event()
            self._lines.setdefault(student, deque()).append(ticket)
            self._admit()
            return ticket

    def _leave(self, student: str, ticket: threading.Event) -> None:
        with self._lock:
            if ticket.is_set():
                self.running -= 1
                self._admit()
            else:
                self._lines[student].remove(ticket)
                if not self._lines[student]:
                    del self._lines[student]

    def _admit(self) -> None:
        while self._lines and self.running < self.at_once:
            student = next(iter(self._lines))
            line = self._lines.pop(student)
            line.popleft().set()
            self.running += 1
            if line:
                self._lines[student] = line  # to the back, behind everyone else

    def _place(self, student: str, ticket: threading.Event) -> int:
        """1 for the next to go in, and 0 once it is in."""
        with self._lock:
            if ticket.is_set():
                return 0
            rounds_ahead = self._lines[student].index(ticket)
            position = list(self._lines).index(student)
            return sum(
                min(len(line), rounds_ahead + (other <= position))
                for other, line in enumerate(self._lines.values())
            )
