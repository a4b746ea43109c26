"""Guesses at the next tokens, copied from text that ended the same way before.

The network checks a whole guess in one pass, which costs little more than a pass for one token.
"""

_LONGEST_MATCH = 4
_MOST_ENTRIES = 200_000


class Phrases:
    """Counts which tokens followed each short run of tokens."""

    def __init__(self, doubt: float) -> None:
        """`doubt` is how many unseen continuations to allow for, after a match of one token."""
        self.doubt = doubt
        self.following: dict[tuple[int, ...], dict[int, int]] = {}

    def learn(self, tokens: list[int], start: int = 0) -> None:
        if len(self.following) > _MOST_ENTRIES:
            self.following.clear()
        for end in range(start, len(tokens)):
            for length in range(1, min(end, _LONGEST_MATCH) + 1):
                counts = self.following.setdefault(tuple(tokens[end - length : end]), {})
                counts[tokens[end]] = counts.get(tokens[end], 0) + 1

    def guesses(self, tokens: list[int]) -> list[tuple[float, int]]:
        """Tokens that may come next, each after its chance."""
        for length in range(min(len(tokens), _LONGEST_MATCH), 0, -1):
            if counts := self.following.get(tuple(tokens[-length:])):
                total = sum(counts.values()) + self.doubt / length**2
                return [(count / total, token) for token, count in counts.items()]
        return []
