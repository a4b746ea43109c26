"""One reply in the making: what to feed the network next, and what to make of its scores."""

from dataclasses import dataclass
from heapq import nlargest
from typing import Literal

import torch
from llguidance import LLMatcher
from torch import Tensor

from toollab.backends.local import numbers
from toollab.backends.local.choosing import Vocabulary, likeliest, picker
from toollab.backends.local.drafts import Phrases
from toollab.backends.local.kv_cache import KVCache
from toollab.backends.local.network import Feed
from toollab.errors import InvalidRequest
from toollab.types import Request, TracedToken, Usage

_SURE = 0.8
_LONGEST_DRAFT = 24
_WORTH_DRAFTING = 0.2  # below this chance, a drafted token costs more time than it saves


@dataclass(frozen=True)
class Shortcuts:
    """Ways to need fewer passes. None of them changes the output."""

    forced: bool = True  # take a token that the grammar forces without asking the model
    drafts: bool = True
    reuse: bool = True  # start from the cache of an earlier request


class Sequence:
    def __init__(
        self,
        request: Request,
        prompt: list[int],
        matcher: LLMatcher | None,
        vocabulary: Vocabulary,
        shortcuts: Shortcuts,
        habits: Phrases,
    ) -> None:
        self.request, self.matcher, self.vocabulary = request, matcher, vocabulary
        self.shortcuts, self.pick = shortcuts, picker(request)
        self.tokens = list(prompt)  # the output follows the prompt
        self.output = bytearray()
        self.usage = Usage(prompt_tokens=len(prompt))
        self.traced: list[TracedToken] = []
        self.finish: Literal["stop", "length"] | None = None
        self.overruled: list[str] = []  # figures that the grammar kept the model from writing
        self._draft: list[int] = []
        self._context, self._habits = Phrases(doubt=2), habits
        self._context.learn(prompt)
        self._take_forced()

    def feed(self, cache: KVCache, room: int) -> Feed:
        """The tokens that the cache lacks, and a draft. A long prompt goes in `room` at a time."""
        unread = self.tokens[len(cache.tokens) :]
        self.usage.passes += 1
        if len(unread) > room:
            return Feed(cache, unread[:room], scored=0)
        self._draft = self._write_draft() if self.shortcuts.drafts else []
        return Feed(cache, unread + self._draft, scored=1 + len(self._draft))

    def advance(self, cache: KVCache, scores: Tensor) -> None:
        """Row n of the scores holds as long as the output has followed the draft for n tokens."""
        if not len(scores):
            return
        start, row = len(self.tokens), 0
        while not self.finish and self.tokens[start:] == self._draft[:row]:
            self._append(self._choose(scores[row, : self.vocabulary.size]))
            self._take_forced()
            row = len(self.tokens) - start
        while cache.tokens[start:] != self.tokens[start : len(cache.tokens)]:
            cache.tokens.pop()  # the part of the draft that did not hold
        if self.finish:
            self._habits.learn(self.tokens, self.usage.prompt_tokens)

    def _choose(self, scores: Tensor) -> int:
        allowed = self.vocabulary.allowed(self.matcher)
        if self.matcher:
            line = self.output.rpartition(b"\n")[2].decode(errors="ignore")
            if numbers.must_end(line) and (others := allowed & ~self.vocabulary.digits).any():
                allowed = others
            if not allowed[favourite := likeliest(scores)] and numbers.ends_in_json_value(line):
                barred, is_sure = self.vocabulary.text(favourite), scores.softmax(0).max() > _SURE
                if figure := numbers.meant_figure(line, barred, self.request, bool(is_sure)):
                    self.overruled.append(figure)
        is_forced = allowed.count_nonzero() == 1
        # A forced token draws no random number, so sampling too is the same with any shortcuts.
        token = (likeliest if is_forced else self.pick)(scores.where(allowed, -torch.inf))
        if self.request.trace:
            self.traced.append(
                TracedToken(
                    text=self.vocabulary.text(token),
                    origin="forced" if is_forced else "chosen",
                    candidates=self.vocabulary.candidates(scores, allowed),
                )
            )
        return token

    def _take_forced(self) -> None:
        if self.output[-1:].isdigit():
            return  # only the model's scores can tell whether the grammar cuts a figure short
        if self.matcher and self.shortcuts.forced and not self.finish:
            for token in self.matcher.compute_ff_tokens():
                if not self.finish:
                    self._append(token)

    def _append(self, token: int) -> None:
        self.tokens.append(token)
        self._context.learn(self.tokens, len(self.tokens) - 1)
        self.usage.output_tokens += 1
        if token in self.vocabulary.ends:
            self.finish = "stop"
            return
        self.output += self.vocabulary.spelling(token)
        if self.matcher and not self.matcher.consume_token(token):
            reason = self.matcher.get_error().splitlines()[0]
            raise InvalidRequest(f"The grammar failed: {reason}. Simplify the tools' schemas.")
        if self.matcher and self.matcher.is_stopped():
            self.finish = "stop"
        elif self.usage.output_tokens >= self.request.max_tokens:
            self.finish = "length"

    def _write_draft(self) -> list[int]:
        """Guess on for as long as the whole guess is likely enough to pay for itself."""
        matcher = self.matcher.deep_copy() if self.matcher else None
        recent, draft, chance = self.tokens[-8:], list[int](), 1.0
        while len(draft) < _LONGEST_DRAFT:
            added = matcher.compute_ff_tokens() if matcher else []
            if not added:
                ending = recent + draft
                guesses = self._context.guesses(ending) + self._habits.guesses(ending)
                best = nlargest(4, guesses)
                valid = (g for g in best if not matcher or matcher.validate_tokens([g[1]]))
                odds, token = next(valid, (0.0, 0))
                if (chance := chance * odds) < _WORTH_DRAFTING or token in self.vocabulary.ends:
                    break
                added = [token]
            draft += added
            if matcher and (not matcher.consume_tokens(added) or matcher.is_stopped()):
                break
        return draft
