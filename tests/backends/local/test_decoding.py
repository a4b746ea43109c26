"""The shortcuts, the forward pass and int8, against transformers in float on real weights."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
from local_helpers import SMALLEST, ask, language
from transformers import AutoConfig, AutoModelForCausalLM

from toollab.backends import load_model
from toollab.backends.local import load_local
from toollab.backends.local.catalogue import Weights, choose
from toollab.backends.local.download import base_folder
from toollab.backends.local.int8 import quantize
from toollab.backends.local.kernels import KERNELS, kernel_name
from toollab.backends.local.loading import float_network
from toollab.backends.local.model import LocalModel
from toollab.backends.local.network import Feed
from toollab.backends.local.sequence import Shortcuts
from toollab.backends.local.stock_network import StockNetwork
from toollab.errors import ModelUnavailable
from toollab.types import Message, Mode, ToolResult

WEIGHTS = choose(SMALLEST).weights


def get_height(mountain: str, unit: str = "m"):
    """The height of a mountain."""


def get_river(name: str):
    """Facts about a river."""


def requests():
    first = ask("How high is Ben Nevis?", get_height, get_river, mode=Mode.ANY, max_tokens=45)
    second = ask("How long is the Danube?", get_height, get_river, max_tokens=45)
    return [
        first,
        second,
        second.model_copy(update={"temperature": 0.8, "seed": 3, "top_p": 0.9}),
        ask("Repeat twice: red fish, blue fish.", max_tokens=24),
    ]


@pytest.fixture(scope="module")
def in_float():
    return float_network(WEIGHTS, torch.float32)


@pytest.fixture(scope="module")
def plain_replies():
    """One token a pass on transformers' own model, with nothing carried over."""
    model = LocalModel(language(), StockNetwork(base_folder(WEIGHTS), "cpu", torch.float32))
    model.shortcuts = Shortcuts(forced=False, drafts=False, reuse=False)
    return [model.generate(request) for request in requests()]


def scores(network, *chunks):
    cache = network.caches.empty.prefix(0, 0)
    with torch.inference_mode():
        return torch.cat([network.forward([Feed(cache, chunk, len(chunk))])[0] for chunk in chunks])


def test_shortcuts_change_nothing_but_the_work(in_float, plain_replies):
    model = LocalModel(language(), in_float)
    for _ in range(2):  # the second time, the caches and the drafts know everything
        replies = [model.generate(request) for request in requests()]
        assert [reply.raw for reply in replies] == [reply.raw for reply in plain_replies]
    for quick, plain in zip(replies, plain_replies, strict=True):
        assert quick.usage.passes < plain.usage.passes / 2
        assert quick.usage.cached_tokens >= quick.usage.prompt_tokens - 1


def test_a_batch_gives_each_request_its_own_reply(in_float, plain_replies):
    with ThreadPoolExecutor(12) as pool:
        replies = pool.map(LocalModel(language(), in_float).generate, requests() * 3)
    assert [reply.raw for reply in replies] == [reply.raw for reply in plain_replies] * 3


def test_a_nested_request_does_not_evict_the_agents_cache():
    model, request = load_model(SMALLEST), ask("How high is K2?", get_height, mode=Mode.ANY)
    reply = model.generate(request)
    model.generate(ask("Say hello.", max_tokens=3))
    result = Message(role="tool", call=reply.calls[0], result=ToolResult(value=8611))
    request.messages += [reply.message(), result]
    request.max_tokens = 3
    assert model.generate(request).usage.cached_tokens > reply.usage.prompt_tokens


def test_raising_from_on_delta_cancels_and_the_model_goes_on():
    def leave(delta):
        raise KeyboardInterrupt

    model = load_model(SMALLEST)
    with pytest.raises(KeyboardInterrupt):
        model.generate(ask("Write a long story."), leave)
    assert "Paris" in model.generate(ask("What is the capital of France?", max_tokens=12)).text


def test_int8_stays_close_to_float(in_float):
    tokens = language().prompt(requests()[0])[-200:]
    chunks = tokens[:150], tokens[150:199], tokens[199:]
    exact, rough = scores(in_float, *chunks), scores(load_model(SMALLEST).engine.network, *chunks)
    divergence = torch.kl_div(rough.log_softmax(1), exact.log_softmax(1), log_target=True).sum(1)
    assert divergence.mean() < 0.06
    assert (exact.argmax(1) == rough.argmax(1)).float().mean() > 0.85


@pytest.mark.parametrize("rows", [1, 7, 40])
@pytest.mark.parametrize("name", KERNELS)
def test_each_kernel_multiplies_rightly_despite_outliers(name, rows):
    if list(KERNELS).index(name) < list(KERNELS).index(kernel_name()):
        pytest.skip("this processor lacks the kernel's instructions")
    torch.manual_seed(0)
    weights, inputs = torch.randn(2, 128, 256), torch.randn(rows, 256)
    inputs[:, 5] = 300
    layers = [KERNELS[name](*quantize(weight)) for weight in weights]  # the second packs quickly
    for layer, weight in zip(layers, weights, strict=True):
        exact = inputs @ weight.T
        assert (layer(inputs) - exact).norm() / exact.norm() < 0.02


def tiny(architecture, folder, **more):
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 4}
    heads = {"num_attention_heads": 4, "num_key_value_heads": 2, "initializer_range": 0.2}
    tokens = {"vocab_size": 49216, "pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2}
    config = AutoConfig.for_model(architecture, **sizes, **heads, **tokens, **more)
    model = AutoModelForCausalLM.from_config(config).eval()
    model.save_pretrained(folder)
    language().tokenizer.tokenizer.save_pretrained(folder)
    return model


@pytest.mark.parametrize(
    ("architecture", "rope"),
    [("smollm3", None), ("llama", None), ("llama", {"rope_type": "linear", "factor": 2.0})],
)
def test_our_forward_pass_agrees_with_transformers(architecture, rope, tmp_path):
    model, tokens = tiny(architecture, tmp_path, rope_parameters=rope), list(range(50, 400))
    network = float_network(Weights(str(tmp_path)), torch.float32)
    ours = scores(network, tokens[:40], tokens[40:41], tokens[41:])
    torch.testing.assert_close(ours, model(torch.tensor([tokens])).logits[0], atol=2e-3, rtol=0)


@pytest.mark.parametrize("architecture", ["qwen2", "llama"])
def test_any_chat_model_in_a_folder_makes_valid_calls(architecture, tmp_path, monkeypatch):
    def wait(long: bool): ...

    monkeypatch.setenv("TOOLLAB_CACHE", str(tmp_path / "cache"))
    tiny(architecture, tmp_path / "modèle à moi")
    reply = load_model(f"hf:{tmp_path / 'modèle à moi'}").generate(ask("Go.", wait, mode=Mode.ANY))
    assert reply.calls[0].arguments in ({"long": True}, {"long": False})


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("local:huge", "There is no model called"),
        ("hf:", "needs a model"),
        ("hf:.", "has no config.json"),
        ("hf:./no/such/folder", "neither a folder nor a name"),
        ("local:.", "lacks toollab.json"),
    ],
)
def test_a_bad_name_gets_a_short_message(name, message):
    with pytest.raises(ModelUnavailable, match=message):
        load_model(name)


@pytest.mark.parametrize("variable", ["TOOLLAB_DEVICE", "TOOLLAB_PRECISION"])
def test_a_bad_setting_is_named(variable, monkeypatch):
    monkeypatch.setenv(variable, "gpu")
    with pytest.raises(ModelUnavailable, match=f"{variable} is 'gpu'"):
        load_local(SMALLEST)
