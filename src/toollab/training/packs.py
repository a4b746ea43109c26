"""Episodes as token sequences to train on.

Episodes that share their tools go into one pack: their common opening stands once, and an attention
mask lets each episode see only that opening and itself. The model computes just what it would for
each alone, at about half the cost.
"""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

import torch
from torch import Tensor

from toollab.backends.local.prompt import is_acting, render
from toollab.backends.local.tokens import ChatMLTokenizer
from toollab.errors import ToollabError
from toollab.training.episodes import Episode
from toollab.types import Request

PACK_TOKENS = 1024  # a single longer episode makes a pack of its own
MAX_EPISODE_TOKENS = 2048  # memory grows with the length


@dataclass
class Example:
    tokens: list[int]
    learnt: list[bool]


@dataclass
class Pack:
    examples: list[Example]

    @property
    def shared(self) -> int:
        """The length of the common opening, which stops a token short of anything learnt."""
        common = os.path.commonprefix([example.tokens for example in self.examples])
        return min(len(common), *(example.learnt.index(True) - 1 for example in self.examples))

    def __len__(self) -> int:
        shared = self.shared
        return shared + sum(len(example.tokens) - shared for example in self.examples)

    def tensors(self) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """The tokens, their positions, which are learnt, and which token may attend to which."""
        shared = self.shared
        rows = [(token, n, False, 0) for n, token in enumerate(self.examples[0].tokens[:shared])]
        for owner, example in enumerate(self.examples, 1):
            own = range(shared, len(example.tokens))
            rows += [(example.tokens[n], n, example.learnt[n], owner) for n in own]
        tokens, positions, learnt, owners = torch.tensor(rows).T
        visible = ((owners[None, :] == owners[:, None]) | (owners[None, :] == 0)).tril()
        return tokens, positions, learnt.bool(), visible


def to_example(episode: Episode, tokenizer: ChatMLTokenizer) -> Example:
    request = Request(messages=episode.messages, tools=episode.tools)
    acting = is_acting(request)
    turns_learnt = (
        episode.is_learnt(position)
        for position, message in enumerate(episode.messages)
        if message.role == "assistant"
    )
    example = Example([], [])
    for turn in render(request, examples=False):
        is_learnt = turn.role == "assistant" and next(turns_learnt)
        opening, body, gap = tokenizer.parts(turn, acting)
        example.tokens += opening + body + gap
        example.learnt += [False] * len(opening) + [is_learnt] * len(body) + [False] * len(gap)
    end = len(example.learnt) - example.learnt[::-1].index(True)  # the rest teaches nothing
    if end > MAX_EPISODE_TOKENS:
        question = next((m.text for m in episode.messages if m.role == "user"), "")
        raise ToollabError(
            f"The episode that starts {question[:60]!r} has {end:,} tokens, and the most is "
            f"{MAX_EPISODE_TOKENS:,}. Shorten its results, or offer fewer tools in it."
        )
    return Example(example.tokens[:end], example.learnt[:end])


def to_packs(episodes: list[Episode], tokenizer: ChatMLTokenizer) -> Iterator[Pack]:
    for _, group in groupby(episodes, key=lambda episode: episode.tools):
        pack = Pack([])
        for episode in group:
            example = to_example(episode, tokenizer)
            if pack.examples and len(Pack([*pack.examples, example])) > PACK_TOKENS:
                yield pack
                pack = Pack([])
            pack.examples.append(example)
        yield pack
