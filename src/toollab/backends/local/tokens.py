"""Chat turns as token ids. Only the markup between turns may hold control tokens."""

import re
from functools import lru_cache
from typing import Any

from jinja2 import TemplateError

from toollab.backends.local.prompt import Turn

_ZERO_WIDTH_SPACE = "\u200b"


class ChatTokenizer:
    """Lays turns out with the model's own chat template."""

    def __init__(self, tokenizer: Any) -> None:
        self.tokenizer = tokenizer
        controls = {token.content for token in tokenizer.added_tokens_decoder.values()}
        # Some vocabularies add runs of spaces or ordinary words, which control nothing.
        markers = [text for text in controls if len(text) > 2 and text[0] in "<["]
        self._control = re.compile("|".join(map(re.escape, markers)) or "(?!)")
        self.encode = lru_cache(maxsize=512)(self._encode)  # a history repeats at every step

    def _encode(self, text: str) -> list[int]:
        ids: list[int] = self.tokenizer.encode(text, add_special_tokens=False, verbose=False)
        return ids

    def as_text(self, text: str) -> str:
        """Break up anything that spells a control token, and drop lone surrogates."""
        text = text.encode(errors="replace").decode()
        return self._control.sub(lambda hit: hit[0][0] + _ZERO_WIDTH_SPACE + hit[0][1:], text)

    def decode(self, ids: list[int]) -> str:
        return str(self.tokenizer.decode(ids, clean_up_tokenization_spaces=False))

    def prompt(self, turns: list[Turn], learnt: bool) -> list[int]:
        """`learnt` says that the model's turns are in the format which its adapter learnt."""
        try:
            return self._encode(self._through_template(turns))
        except TemplateError:  # some templates have no system role
            first, second, *rest = turns
            merged = Turn(second.role, f"{first.text}\n\n{second.text}")
            return self._encode(self._through_template([merged, *rest]))

    def _through_template(self, turns: list[Turn]) -> str:
        chat = [{"role": turn.role, "content": self.as_text(turn.text)} for turn in turns]
        return str(
            self.tokenizer.apply_chat_template(
                chat, tokenize=False, add_generation_prompt=True, enable_thinking=False
            )
        )


class ChatMLTokenizer(ChatTokenizer):
    """Lays turns out for the catalogue's models, whose templates add text and drop calls."""

    def prompt(self, turns: list[Turn], learnt: bool) -> list[int]:
        ids = [token for turn in turns for part in self.parts(turn, learnt) for token in part]
        return ids + self._opening("assistant", learnt)

    def parts(self, turn: Turn, learnt: bool) -> tuple[list[int], list[int], list[int]]:
        """A turn's opening, what its speaker writes (the end mark included), and the gap after."""
        body = self.encode(self.as_text(turn.text) + "<|im_end|>")
        return self._opening(turn.role, learnt), body, self.encode("\n")

    def _opening(self, role: str, learnt: bool) -> list[int]:
        # A reasoning model that was not taught otherwise starts at once only after an empty block.
        skips_thinking = role == "assistant" and not learnt and len(self.encode("<think>")) == 1
        return self.encode(f"<|im_start|>{role}\n" + "<think>\n\n</think>\n" * skips_thinking)
