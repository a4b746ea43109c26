"""Picks each token from the model's scores, among those that the grammar allows."""

from collections.abc import Callable
from functools import cached_property

import torch
from llguidance import LLMatcher, LLTokenizer
from torch import Tensor
from transformers import TemperatureLogitsWarper, TopKLogitsWarper, TopPLogitsWarper

from toollab.types import Candidate, Request

_CANDIDATES = 5


class Vocabulary:
    def __init__(self, tokens: LLTokenizer, ends: set[int]) -> None:
        self.tokens, self.size = tokens, tokens.vocab_size
        self.ends = {token for token in ends if token < self.size}  # each of these ends a turn

    def spelling(self, token: int) -> bytes:
        return self.tokens.decode_bytes([token])

    def text(self, token: int) -> str:
        return self.spelling(token).decode(errors="backslashreplace")

    @cached_property
    def digits(self) -> Tensor:
        """Which tokens start with a digit."""
        return torch.tensor([self.spelling(token)[:1].isdigit() for token in range(self.size)])

    def allowed(self, matcher: LLMatcher | None) -> Tensor:
        if matcher is None:
            return torch.ones(self.size, dtype=torch.bool)
        allowed = torch.frombuffer(bytearray(matcher.compute_logit_bias()), dtype=torch.uint8) > 0
        allowed[list(self.ends)] = matcher.is_accepting()
        return allowed

    def candidates(self, scores: Tensor, allowed: Tensor) -> list[Candidate]:
        chances, tokens = scores.softmax(0).topk(_CANDIDATES)
        return [
            Candidate(text=self.text(token), probability=chance, allowed=bool(allowed[token]))
            for chance, token in zip(chances.tolist(), tokens.tolist(), strict=True)
        ]


def likeliest(scores: Tensor) -> int:
    return int(scores.numpy().argmax())  # ten times quicker than torch's on one long row


def picker(request: Request) -> Callable[[Tensor], int]:
    """The likeliest token, or a random one if the request has a temperature."""
    if not request.temperature or request.temperature < 1e-4:
        return likeliest
    random = torch.Generator()
    random.manual_seed(random.seed() if request.seed is None else request.seed % 2**63)
    warpers: list[Callable[..., Tensor]] = [TemperatureLogitsWarper(float(request.temperature))]
    if request.top_k:
        warpers.append(TopKLogitsWarper(request.top_k))
    if request.top_p is not None:
        warpers.append(TopPLogitsWarper(request.top_p))

    def sample(scores: Tensor) -> int:
        scores = scores[None]
        for warp in warpers:
            scores = warp(None, scores)
        return int(torch.multinomial(scores[0].softmax(0), 1, generator=random))

    return sample
