"""Guesses at the next tokens, copied from text that ended the same way before.

The network checks a whole guess in one pass, which costs little more than a pass for one token.
"""

_LONGEST_MATCH = 5
# How often a guess holds, by the length of the match that it rests on.
_CHANCE = [0.0, 0.3, 0.55, 0.7, 0.8, 0.9]
_MOST_ENTRIES = 200_000


class Phrases:
    """Remembers which token followed each short run of tokens."""

    def __init__(self) -> None:
        self.following: dict[tuple[int, ...], int] = {}

    def learn(self, tokens: list[int], start: int = 0) -> None:
        if len(self.following) > _MOST_ENTRIES:
            self.following.clear()
        for end in range(start, len(tokens)):
            for length in range(1, min(end, _LONGEST_MATCH) + 1):
                self.following[tuple(tokens[end - length : end])] = tokens[end]


def guesses(tokens: list[int], sources: list[Phrases]) -> list[tuple[int, float]]:
    """Tokens that may come next, the likeliest first, each with its chance."""
    found = []
    for length in range(min(len(tokens), _LONGEST_MATCH), 0, -1):
        ending = tuple(tokens[-length:])
        found += [(s.following[ending], _CHANCE[length]) for s in sources if ending in s.following]
    return found
