"""The inside of a local reply as HTML. It needs no script, so page and notebook share it."""

from dataclasses import dataclass, field
from pathlib import Path
from uuid import uuid4

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from toollab.agent.records import Run
from toollab.errors import InvalidRequest
from toollab.text import printable
from toollab.types import Reply, Trace, TracedToken

_HERE = Path(__file__).parent
_TEMPLATES = Environment(
    loader=FileSystemLoader(_HERE / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_BLANKS = str.maketrans({" ": "␣", "\n": "↵", "\t": "⇥"})


@dataclass
class TokenView:
    """Shows itself as the last value of a notebook's cell. Printed, it is plain text."""

    traces: dict[str, Trace] = field(repr=False)  # by heading

    def _repr_html_(self) -> str:
        return _TEMPLATES.get_template("notebook.html").render(
            style=(_HERE / "static" / "tokens.css").read_text(encoding="utf-8"),
            views={heading: trace_html(trace) for heading, trace in self.traces.items()},
        )

    def __repr__(self) -> str:
        lines = ["[Brackets] mark the tokens that the grammar forced."]
        for heading, trace in self.traces.items():
            marked = (f"[{t.text}]" if t.origin == "forced" else t.text for t in trace.tokens)
            lines += ["", heading, "".join(marked)]
            lines += [
                f"  The model preferred {token.candidates[0].text!r} to {token.text!r}."
                for token in trace.tokens
                if _is_overruled(token)
            ]
        return printable("\n".join(lines))


def token_view(run_or_reply: Run | Reply) -> TokenView:
    """The exact prompt and each token's origin, for a run, one of its steps or a reply."""
    if isinstance(run_or_reply, Run):
        traces = {f"Step {step.number}": step.trace for step in run_or_reply.steps if step.trace}
    elif isinstance(run_or_reply, Reply):
        traces = {"Reply": run_or_reply.trace} if run_or_reply.trace else {}
    else:
        kind = type(run_or_reply).__name__
        raise InvalidRequest(f"token_view takes a run, one of its steps or a reply, not {kind}.")
    if not traces:
        raise InvalidRequest(
            "There is no token trace here. Ask a local model with Agent(..., trace=True)."
        )
    return TokenView(traces)


def trace_html(trace: Trace) -> str:
    """One reply, to be styled by tokens.css."""
    overruled = [place for place, token in enumerate(trace.tokens) if _is_overruled(token)]
    return _TEMPLATES.get_template("trace.html").render(
        trace=trace,
        group=f"tokens-{uuid4().hex}",  # a page may hold several views
        overruled=set(overruled),
        selected=min(overruled, default=0),
        printable=printable,
        spelt=lambda text: printable(text).translate(_BLANKS) or "(empty)",
        percent=lambda share: f"{share:.1%}" if share >= 0.001 else "<0.1%",
    )


def _is_overruled(token: TracedToken) -> bool:
    return bool(token.candidates) and not token.candidates[0].allowed
