"""A docstring in Google, NumPy or Sphinx style, split into what a model needs."""

import logging
from dataclasses import dataclass, field

import griffe


@dataclass
class Described:
    summary: str = ""
    parameters: dict[str, str] = field(default_factory=dict)


def read_docstring(text: str) -> Described:
    # griffe logs what a documentation site would miss, such as a type that the hint already gives.
    logging.getLogger("griffe").setLevel(logging.ERROR)
    # The leading line lets a docstring begin with "Args:", which griffe would take for a summary.
    readings = [_read(f".\n\n{text}", style) for style in griffe.Parser if style != "auto"]
    return max(readings, key=lambda reading: (len(reading.parameters), -len(reading.summary)))


def _read(text: str, style: griffe.Parser) -> Described:
    prose = []
    parameters: dict[str, str] = {}
    for section in griffe.Docstring(_space_out_headings(text)).parse(style):
        if isinstance(section, griffe.DocstringSectionText):
            prose.append(section.value)
        elif isinstance(section, griffe.DocstringSectionAdmonition):
            prose.append(f"{section.title}: {section.value.description}")
        elif isinstance(
            section, griffe.DocstringSectionParameters | griffe.DocstringSectionOtherParameters
        ):
            parameters |= {item.name: _one_line(item.description) for item in section.value}
    return Described(_one_line(" ".join(prose).removeprefix(".")), parameters)


def _space_out_headings(text: str) -> str:
    """People often leave out the blank line that Google style wants above a heading."""
    for heading in ("Args", "Arguments", "Parameters", "Returns", "Raises"):
        text = text.replace(f"\n{heading}:\n", f"\n\n{heading}:\n")
    return text


def _one_line(text: str) -> str:
    return " ".join(text.split())
