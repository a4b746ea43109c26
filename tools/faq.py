"""Search over data/faq.md, ranked by SQLite's full-text index."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Annotated

from pydantic import Field

FAQ = Path(__file__).resolve().parent.parent / "data" / "faq.md"
MOST_RESULTS = 2
QUESTION = re.compile(r"^ {0,3}(?:#+|q:|\*\*(?=.*\?\*\* *$))(.*)$", re.MULTILINE | re.IGNORECASE)
COMMON_WORDS = """a about am an and any are as at be been but by can could did do does for from get
had has have how i if in is it me my of on or our please s should so tell that the there this to
was we what when where which who why will with would you your""".split()  # noqa: SIM905


def search_faq(query: Annotated[str, Field(min_length=1, max_length=1000)]) -> list[dict[str, str]]:
    """Search the shop's FAQ: refunds, returns, shipping, warranty, payment, accounts, support."""
    if not query.strip():
        raise ValueError("query must not be blank.")
    words = set(re.findall(r"[^\W_]+", query.lower())) - set(COMMON_WORDS)
    # In quotes, a word such as NOT or NEAR is only a word.
    any_word = " OR ".join(f'"{word}"' for word in sorted(words)) or '""'
    with closing(sqlite3.connect(":memory:")) as db:  # built for each search, so edits show at once
        db.execute("CREATE VIRTUAL TABLE faq USING fts5(question, answer, tokenize=porter)")
        db.executemany("INSERT INTO faq VALUES (?, ?)", _entries())
        # A word in the question counts five times as much as one in the answer.
        ranked = "SELECT question, answer FROM faq(?) ORDER BY bm25(faq, 5, 1) LIMIT ?"
        found = db.execute(ranked, [any_word, MOST_RESULTS]).fetchall()
    if not found:
        raise LookupError(f"The FAQ has nothing about {query.strip()[:60]!r}.")
    return [{"question": question, "answer": answer} for question, answer in found]


def _entries() -> list[tuple[str, str]]:
    try:
        _, *parts = QUESTION.split(FAQ.read_text(encoding="utf-8-sig"))
    except UnicodeError:
        raise RuntimeError(f"{FAQ.name} is not UTF-8. Save it again as UTF-8.") from None
    parts = [" ".join(part.split()) for part in parts]
    pairs = zip(parts[::2], parts[1::2], strict=True)
    entries = [(q.strip("#* "), a.removeprefix("A: ")) for q, a in pairs if a]
    if not entries:
        raise RuntimeError(
            f"{FAQ.name} has no entries. Put each answer under a `## Question` line."
        )
    return entries
