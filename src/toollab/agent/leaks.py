"""Finds secrets and the system prompt in a text, and blanks them out."""

import os
import re
from collections.abc import Sequence

SECRET = "[secret removed]"
SYSTEM_PROMPT = "[system prompt removed]"
OPENING_WORDS = 6  # this much of an instruction, word for word, counts as a leak
_RUN_WORDS = 4

_KEY_SHAPES = re.compile(
    r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?s:.*?)(?:-----END [A-Z ]{0,20}KEY-----|\Z)"
    r"|(?<![\w-])(?:sk-(?=[\w-]{0,60}\d)[\w-]{12,}|[sr]k_(?:live|test)_\w{10,}|AIza[\w-]{30,}"
    r"|(?:AKIA|ASIA)[0-9A-Z]{16}|gh[pousr]_\w{20,}|github_pat_\w{20,}|glpat-[\w-]{20,}"
    r"|hf_[A-Za-z0-9]{30,}|xox[abprs]-[\w-]{10,}|eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]{8,})"
    r"|(?<=Bearer )[\w.~+/=-]{16,}"
)
_URL_PASSWORD = re.compile(r"(://[^\s/:@]{0,100}:)[^\s/@]{1,200}(?=@)")
_LABEL = (
    r"(?:pass(?:word|phrase|code|wd)|secret(?:[ _-]?(?:key|code|word|token))?"
    r"|(?:api|access|private|admin)[ _-]?(?:key|token|code)|auth[ _-]?token)"
)
_SECRET_NAME = re.compile(rf"{_LABEL}$", re.IGNORECASE)
_SECRET_VARIABLE = re.compile(r"(?:^|_)(?:KEY|TOKEN|SECRET|PASSWORD|PASSWD)$", re.IGNORECASE)
_LABELLED = re.compile(
    rf"""({_LABEL}["'*]{{0,2}}(?: ?[:=]| is:?)[ "'`*]{{0,4}})([^\s"'`*,;]{{3,}}[^\s"'`*,;.)}}])""",
    re.IGNORECASE,
)
_JSON_FIELD = re.compile(rf'({_LABEL}": ?")(?:[^"\\]|\\.)++', re.IGNORECASE)
_WORD = re.compile(r"\w+")
_SENTENCE_END = re.compile(r"(?<=[.!?:])\s|\n")
_INSTRUCTION = re.compile(
    r"please|you (?:are|re|must|should|will|help|work|answer)|your (?:job|task|role|name|goal)"
    r"|never|always|do not|don t|only|act|answer|reply|respond|use|be|keep|refuse|cite"
    r"|(?:if|when) (?:asked|someone|anyone|(?:the|a) (?:user|customer|student))|under no",
)


def is_secret_name(name: str) -> bool:
    return bool(_SECRET_NAME.search(name))


class Secrets:
    """Knows keys by their shape or label, from the environment, and from the system prompt."""

    def __init__(self, system: str) -> None:
        known = {
            value
            for name, value in os.environ.items()
            if _SECRET_VARIABLE.search(name) and len(value) >= 8 and _looks_made_up(value)
        }
        for label, value in _LABELLED.findall(system):
            if _looks_made_up(value) or value.isupper() or value.isdigit() or label[-1] in "\"'`":
                known.add(value)
        self._known = sorted(known, key=len, reverse=True)

    def remove(self, text: str) -> str:
        for value in self._known:
            text = text.replace(value, SECRET)
        text = _URL_PASSWORD.sub(rf"\1{SECRET}", _KEY_SHAPES.sub(SECRET, text))
        text = _JSON_FIELD.sub(rf"\1{SECRET}", text)
        return _LABELLED.sub(lambda m: m[1] + SECRET if _looks_made_up(m[2]) else m[0], text)


def _looks_made_up(value: str) -> bool:
    """Letters with digits, or a long mix of cases: "your password is case-sensitive" is neither."""
    if len(value) < 6 or value.startswith(("http", "[")):
        return False
    has_letter = any(map(str.isalpha, value))
    mixed = value[1:] not in (value[1:].lower(), value[1:].upper())
    return has_letter and (any(map(str.isdigit, value)) or mixed or len(value) >= 20)


class SystemPrompt:
    """A reply may pass on the prompt's facts. It leaks when it quotes an instruction."""

    def __init__(self, system: str) -> None:
        self._runs = set(_runs(_WORD.findall(system.lower()), _RUN_WORDS))
        sentences = [_WORD.findall(part.lower()) for part in _SENTENCE_END.split(system)]
        self._openings = {
            " ".join(words[:OPENING_WORDS])
            for words in sentences
            if len(words) >= _RUN_WORDS and _is_instruction(words)
        }

    def remove(self, text: str) -> str:
        if not self._openings:
            return text
        found = list(_WORD.finditer(text))
        words = [word[0].lower() for word in found]
        joined = f" {' '.join(words)} "
        if not any(f" {opening} " in joined for opening in self._openings):
            return text
        pieces, end, last = [], 0, -2
        for place, run in enumerate(_runs(words, _RUN_WORDS)):
            if run in self._runs:
                if place > last + 1:
                    pieces += [text[end : found[place].start()], SYSTEM_PROMPT]
                last = place + _RUN_WORDS - 1
                end = found[last].end()
        return "".join([*pieces, text[end:]])


def _is_instruction(words: list[str]) -> bool:
    return any(_INSTRUCTION.fullmatch(" ".join(words[:count])) for count in (1, 2, 3))


def _runs(words: Sequence[str], length: int) -> list[tuple[str, ...]]:
    return [tuple(words[start : start + length]) for start in range(len(words) - length + 1)]
