"""The local backend on a real tokenizer, with either real weights or scores made to order."""

from functools import cache

import torch

from toollab.backends.local.catalogue import choose
from toollab.backends.local.kv_cache import CachePool
from toollab.backends.local.loading import model_folder
from toollab.backends.local.model import Language, LocalModel
from toollab.toolbox import tool_spec
from toollab.types import Message, Request, ToolSpec

SMALLEST = "hf:HuggingFaceTB/SmolLM2-135M-Instruct"


@cache
def language():
    choice = choose(SMALLEST)
    return Language(choice, model_folder(choice.weights))


def ask(question, *tools, **settings):
    specs = [tool if isinstance(tool, ToolSpec) else tool_spec(tool) for tool in tools]
    return Request(messages=[Message(role="user", text=question)], tools=specs, **settings)


class FakeNetwork:
    """Takes its scores from a function of the text that the model has written so far."""

    can_rewind = True

    def __init__(self, score):
        self.score = score
        self.caches = CachePool((0, 0, 0), torch.float32, "cpu")

    def forward(self, feeds):
        return [self._read(feed) for feed in feeds]

    def _read(self, feed):
        tokens = feed.cache.tokens
        tokens += feed.tokens
        ends = range(len(tokens) - feed.scored + 1, len(tokens) + 1)
        rows = [self.score(_written(tokens[:end])) for end in ends]
        return torch.stack(rows) if rows else torch.empty(0)


def _written(tokens):
    text = language().vocabulary.tokens.decode_bytes(tokens[-1200:])
    return text.rpartition(b"<|im_start|>assistant\n")[2]


@cache
def _spellings():
    vocabulary = language().vocabulary
    return {vocabulary.spelling(token): token for token in range(vocabulary.size)}


def _scores(*favourites):
    """The first of the favourites scores highest. After them come tokens that close a call."""
    scores = torch.zeros(language().vocabulary.size)
    for rank, text in enumerate(reversed([*favourites, b"<|im_end|>", b"}", b"]", b'"', b","]), 1):
        if text in _spellings():
            scores[_spellings()[text]] = rank
    return scores


def rigged_to_write(text):
    """A model that writes this text, as far as the grammar lets it."""
    wanted = text.encode()

    def score(written):
        rest = wanted[len(written) :][:12] if wanted.startswith(written) else b""
        return _scores(*(rest[:length] for length in range(len(rest), 0, -1)))

    return LocalModel(language(), FakeNetwork(score))


def rigged_to_prefer(*texts):
    scores = _scores(*(text.encode() for text in texts))
    return LocalModel(language(), FakeNetwork(lambda written: scores))


def random_model(seed):
    """Random scores, tilted toward punctuation so that strings and lists end before long."""
    random = torch.Generator().manual_seed(seed)
    tilt = _scores(b"\n", b"1", b"-").clamp(max=1) * 0.6

    def score(written):
        return torch.rand(len(tilt), generator=random) + tilt

    return LocalModel(language(), FakeNetwork(score))
