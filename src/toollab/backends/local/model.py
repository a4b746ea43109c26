"""The local backend as a Model: prompt, grammar, engine, and the reply read back."""

import codecs
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from transformers import AutoConfig, AutoTokenizer, GenerationConfig

from toollab.backends.local import numbers, reading
from toollab.backends.local.catalogue import Choice
from toollab.backends.local.choosing import Vocabulary
from toollab.backends.local.drafts import Phrases
from toollab.backends.local.engine import Engine
from toollab.backends.local.examples import NEXT_EXAMPLE, USUAL_TURNS
from toollab.backends.local.fitting import MAX_CONTEXT, fit
from toollab.backends.local.grammar import Grammars
from toollab.backends.local.network import Network
from toollab.backends.local.prompt import is_acting, render
from toollab.backends.local.sequence import Sequence, Shortcuts
from toollab.backends.local.tokens import ChatMLTokenizer, ChatTokenizer
from toollab.errors import InvalidRequest, ModelUnavailable
from toollab.types import Delta, OnDelta, Reply, Request, Trace


class Language:
    """All that a model needs beside its weights: how it is prompted and how its tokens are read."""

    def __init__(self, choice: Choice, folder: Path) -> None:
        self.choice = choice
        tokenizer: Any = AutoTokenizer.from_pretrained(folder)
        if not tokenizer.chat_template:
            raise ModelUnavailable(
                f"{choice.name} is not a chat model: it has no chat template. "
                "Choose one with Instruct or Chat in its name."
            )
        self.tokenizer = (ChatTokenizer if choice.own_template else ChatMLTokenizer)(tokenizer)
        self.grammars = Grammars(tokenizer)
        self.vocabulary = Vocabulary(self.grammars.vocabulary, _end_tokens(folder, tokenizer))
        config = AutoConfig.from_pretrained(folder).get_text_config()
        self.context = min(MAX_CONTEXT, getattr(config, "max_position_embeddings", MAX_CONTEXT))

    def prompt(self, request: Request) -> list[int]:
        turns = render(request, self.choice.examples)
        if not any(turn.role != "system" for turn in turns):
            raise InvalidRequest("The request has no message to answer. Add the user's question.")
        return self.tokenizer.prompt(turns, is_acting(request) and not self.choice.examples)


class LocalModel:
    def __init__(self, language: Language, network: Network) -> None:
        self.language, self.engine = language, Engine(network)
        self.shortcuts = Shortcuts(drafts=network.can_rewind, reuse=network.can_rewind)
        self.habits = Phrases(doubt=4)  # how the model has put things, for drafts
        self.habits.learn(language.tokenizer.encode(USUAL_TURNS))

    def count_tokens(self, request: Request) -> int:
        return len(self.language.prompt(request))

    def generate(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        language = self.language
        request.callable_tools()  # a request that cannot be met is refused before any work
        prompt, cuts = fit(request, language.context, language.prompt)
        request = request.model_copy()
        request.max_tokens = min(request.max_tokens, language.context - len(prompt))
        if language.choice.examples and is_acting(request):
            request.stop = [*request.stop, NEXT_EXAMPLE]
        sequence = Sequence(
            request,
            prompt,
            language.grammars.matcher(request) if request.grammar else None,
            language.vocabulary,
            replace(self.shortcuts, forced=False) if request.trace else self.shortcuts,
            self.habits,
        )
        reply = self._write(sequence, request, on_delta or (lambda delta: None))
        if reply.calls and (lost := numbers.first_lost(sequence.overruled, reply.calls)):
            reply.calls, reply.finish = [], "invalid"
            reply.problem = f"{lost} is outside the range that the tool accepts."
        reply.model, reply.cuts, reply.usage = language.choice.name, cuts, sequence.usage
        if request.trace:
            reply.trace = Trace(prompt=language.tokenizer.decode(prompt), tokens=sequence.traced)
        return reply

    def _write(self, sequence: Sequence, request: Request, on_delta: OnDelta) -> Reply:
        told = {"thought": 0, "text": 0}  # characters streamed so far

        def tell(thought: str, text: str) -> None:
            news = [Delta(kind="thought", text=thought), Delta(kind="text", text=text)]
            news = [Delta(kind=new.kind, text=new.text[told[new.kind] :]) for new in news]
            for delta in [new for new in news if new.text] or [Delta(kind="waiting")]:
                told[delta.kind] = told.get(delta.kind, 0) + len(delta.text)
                on_delta(delta)

        raw, has_stopped = "", False
        with closing(self.engine.run(sequence)) as outputs:
            for output in outputs:
                # An incremental decoder holds back a character whose last bytes are yet to come.
                raw = codecs.getincrementaldecoder("utf-8")("replace").decode(output)
                thought, answer, _, has_run_on = reading.split(raw, request)
                if has_stopped := has_run_on or reading.before_stop(answer, request.stop) != answer:
                    break
                tell(thought, reading.settled(answer, request.stop))
        reply = reading.to_reply(raw, request, is_whole=has_stopped or sequence.finish == "stop")
        tell(reply.thought, reply.text)
        return reply


def _end_tokens(folder: Path, tokenizer: Any) -> set[int]:
    """Some chat models end a turn with another token than the tokenizer's own end mark."""
    ends: Any = []
    if (folder / "generation_config.json").is_file():
        ends = GenerationConfig.from_pretrained(folder).eos_token_id or []
    return {tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])}
