from itertools import islice

import pytest
import torch
from local_helpers import SMALLEST, ask, language
from transformers import AutoModelForCausalLM
from typer.testing import CliRunner

from toollab.backends import load_model
from toollab.backends.local.catalogue import choose
from toollab.backends.local.download import base_folder
from toollab.backends.local.prompt import render
from toollab.backends.local.tokens import ChatMLTokenizer
from toollab.cli import app
from toollab.errors import ToollabError
from toollab.toolbox import tool_spec
from toollab.training.episodes import Episode, write_episodes
from toollab.training.packs import to_example, to_packs
from toollab.training.trainer import Recipe, Trainer
from toollab.types import Message, ToolCall

BASE = choose(SMALLEST).weights


def ring(bell: str):
    """Ring a bell."""


def episode(question, bell):
    call = ToolCall(name="ring", arguments={"bell": bell})
    reply = Message(role="assistant", thought="Ding dong.", calls=[call])
    return Episode(tools=[tool_spec(ring)], messages=[Message(role="user", text=question), reply])


EPISODES = [episode("Lunch time.", "zebra"), episode("Home time, everyone.", "quartz")]


@pytest.fixture(scope="module")
def tokenizer():
    return ChatMLTokenizer(language().tokenizer.tokenizer)


def test_training_sees_the_prompt_that_inference_sends(tokenizer):
    example = to_example(EPISODES[0], tokenizer)
    start = example.learnt.index(True)
    turns = render(ask("Lunch time.", ring), examples=False)
    assert example.tokens[:start] == tokenizer.prompt(turns, True)
    assert all(example.learnt[start:])
    assert tokenizer.decode(example.tokens[start:]).endswith('{"bell": "zebra"}}<|im_end|>')


def test_a_pack_computes_what_its_episodes_would_alone(tokenizer):
    model = AutoModelForCausalLM.from_pretrained(base_folder(BASE), dtype=torch.float32)
    (pack,) = to_packs(EPISODES, tokenizer)
    tokens, positions, learnt, visible = pack.tensors()
    assert len(tokens) < sum(len(example.tokens) for example in pack.examples)
    with torch.no_grad():
        packed = model(tokens[None], visible[None, None], positions[None]).logits[0]
        alone = [
            model(torch.tensor([example.tokens])).logits[0, :-1][example.learnt[1:]]
            for example in pack.examples
        ]
    torch.testing.assert_close(packed[:-1][learnt[1:]], torch.cat(alone), atol=1e-3, rtol=0)


def test_an_interrupted_run_resumes_and_its_adapter_does_what_it_was_taught(tmp_path, monkeypatch):
    monkeypatch.setenv("TOOLLAB_CACHE", str(tmp_path / "cache"))
    folder, file = tmp_path / "adapter", tmp_path / "mine.jsonl"
    write_episodes(EPISODES, file)
    first = list(islice(Trainer(Recipe(BASE, 2e-3, epochs=25), EPISODES, folder).steps(), 12))

    options = ["--model", SMALLEST, "--episodes", str(file), "--rate", "2e-3", "--epochs", "25"]
    result = CliRunner().invoke(app, ["train", str(folder), *options], catch_exceptions=False)
    assert "25 steps, 10 done before" in result.output
    losses = [float(row.split(",")[1]) for row in (folder / "loss.csv").read_text().split()[1:]]
    assert losses[:12] == pytest.approx(first, abs=1e-3)

    reply = load_model(f"local:{folder}").generate(ask("Home time, everyone.", ring))
    assert (reply.thought, reply.calls[0].arguments) == ("Ding dong.", {"bell": "quartz"})
    with pytest.raises(ToollabError, match="other episodes or settings"):
        Trainer(Recipe(BASE), EPISODES[:1], folder)
