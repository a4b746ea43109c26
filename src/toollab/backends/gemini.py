"""`gemini` and `gemini:NAME`: Google's models, through the google-genai SDK."""

import time
from typing import Any

import httpx
from tenacity import RetryCallState, Retrying, retry_if_exception_type, stop_after_attempt

from toollab.backends.gemini_errors import KEY_PAGE, TryLater, explain
from toollab.backends.http import checked_url
from toollab.backends.wire.fields import Json
from toollab.backends.wire.gemini_asking import read_reply, write_config, write_contents
from toollab.backends.wire.turns import check_for_provider
from toollab.errors import ModelUnavailable, how_to_install
from toollab.keys import TOKEN_PREFIX, find_keys
from toollab.toolbox.http import is_loopback
from toollab.types import Delta, OnDelta, Reply, Request

DEFAULT_MODEL = "gemini-3.5-flash-lite"
GOOGLE = "https://generativelanguage.googleapis.com/"
ATTEMPTS = 5


class GeminiModel:
    def __init__(
        self,
        name: str = DEFAULT_MODEL,
        *,
        key: str | None = None,
        url: str = GOOGLE,
        timeout: float = 120,
    ) -> None:
        self.name = name
        self._key = key or _find_key()
        try:
            from google import genai
        except ImportError:
            raise ModelUnavailable(
                f"Gemini needs Google's SDK. {how_to_install('google-genai')}"
            ) from None
        # Everything is given, because the environment may point the SDK at the local model,
        # and a score labelled Gemini must be Gemini's.
        options = genai.types.HttpOptions(
            base_url=url,
            api_version="v1beta",  # the only version that knows names such as gemini-flash-latest
            timeout=int(timeout * 1000),
            client_args={"trust_env": not is_loopback(httpx.URL(url).host)},
        )
        self._client = genai.Client(enterprise=False, api_key=self._key, http_options=options)

    def generate(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        check_for_provider(request)
        tell = on_delta or (lambda delta: None)
        retrying = Retrying(
            retry=retry_if_exception_type(TryLater),
            stop=stop_after_attempt(ATTEMPTS),
            wait=_delay,
            sleep=lambda seconds: _wait(seconds, tell),
            reraise=True,
        )
        reply = read_reply(retrying(self._ask, request), self.name)
        if reply.thought:
            tell(Delta(kind="thought", text=reply.thought))
        if reply.text:
            tell(Delta(kind="text", text=reply.text))
        return reply

    def _ask(self, request: Request) -> Json:
        contents: Any = write_contents(request.messages)
        config: Any = write_config(request)
        try:
            response = self._client.models.generate_content(
                model=self.name, contents=contents, config=config
            )
        except Exception as error:  # the SDK lets its transport's and parser's errors through
            raise explain(error, self.name, self._key) from None
        return response.model_dump(mode="json", by_alias=True, exclude_none=True)


def load_gemini(name: str) -> GeminiModel:
    """`gemini:NAME@URL` reaches a proxy or a stand-in, and says so in its name."""
    head, _, url = name.partition("@")
    model = head.partition(":")[2] or DEFAULT_MODEL
    return GeminiModel(model, url=str(checked_url(url)) if url else GOOGLE)


def _find_key() -> str:
    for key in find_keys("GEMINI_API_KEY", "GOOGLE_API_KEY"):
        if key and not key.startswith(TOKEN_PREFIX):  # such a key is for a toollab server
            return key
    raise ModelUnavailable(
        f"Gemini needs a key. Get one at {KEY_PAGE} and put GEMINI_API_KEY=... in a file called "
        ".env. The model `local` needs no key."
    )


def _delay(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    if isinstance(error, TryLater) and error.seconds is not None:
        return error.seconds
    return 2.0**state.attempt_number


def _wait(seconds: float, tell: OnDelta) -> None:
    """Sleep in short spells, so that the caller sees why and can cancel."""
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        tell(Delta(kind="waiting", text=f"Gemini is busy. Trying again in {left:.0f} s."))
        time.sleep(min(left, 1))
