"""Whether a tool is safe to run twice.

Few students mark their functions, so the words of a tool's name and description decide. A tool
counts as changing something unless they say that it only reads.
"""

import re

from toollab.types import ToolSpec


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


_READS = _set("""
    get list find search look lookup read show view see fetch query check count describe inspect
    peek is has how what which who when where whether current today now calculate calc compute
    convert compare measure estimate summarise summarize translate retrieve evaluate
    roll flip toss random
""")
_CHANGES = _set("""
    add append apply approve assign book borrow buy call cancel charge clear close complete create
    decrease decrement delete deposit dispense drop edit email empty feed increase increment insert
    launch lock log make mark message move new next notify open order pay place pop post print
    publish push put record refund register remove rename renew reserve reset restart restock ring
    run save schedule sell send set start stop store submit switch take text toggle transfer turn
    unlock update upload vote withdraw write
""")
_READINGS = _set("status balance info details total level price stock history summary weather")
_ALSO_NOUNS = _set("book order message email transfer refund store")  # as in order_status
_DESCRIBES = _set("the a an all return number")


def words(text: str) -> list[str]:
    """The words of a sentence, or of a name in snake case or camel case, in lower case."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower())


def only_reads(tool: ToolSpec) -> bool:
    name, described = words(tool.name) or [""], words(tool.description) or [""]
    opening = {described[0], described[0].removesuffix("s"), described[0].removesuffix("es")}
    if tool.changes_state or opening & _CHANGES:
        return False
    if {"and", "or", "in", "out"} & set(name[1:2]) or ("and" in name and _CHANGES & set(name)):
        return False  # get_or_create, check_out, find_seat_and_book
    if name[0] in _READS:
        return name[1:2] not in (["next"], ["new"])
    described_as_reading = bool(opening & (_READS | _DESCRIBES))
    if name[0] in _CHANGES or name[0] == "return":
        return described_as_reading and name[0] in _ALSO_NOUNS and name[-1] in _READINGS
    return described_as_reading or (len(name) == 1 and name[0] in _READINGS)
