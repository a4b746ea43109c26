"""What Gemini's failures mean, and which of them are worth waiting out."""

import json
import re

from toollab.errors import InvalidRequest, ModelUnavailable, QuotaSpent, ToollabError
from toollab.text import shorten

KEY_PAGE = "https://aistudio.google.com/apikey"
LONGEST_WAIT = 120  # seconds; a limit per minute never needs more


class TryLater(ModelUnavailable):
    """A failure that passes. `seconds` is how long Gemini asked us to wait, if it did."""

    def __init__(self, message: str, seconds: float | None = None) -> None:
        super().__init__(message)
        self.seconds = seconds


def explain(error: Exception, model: str, key: str) -> ToollabError:
    from google.genai.errors import APIError

    if not isinstance(error, APIError):
        cause = shorten(f"{type(error).__name__}: {error}".replace(key, "[key]"), 300)
        return ModelUnavailable(
            f"Gemini did not answer ({cause}). Check the network, or use `local`, which needs none."
        )
    said = shorten(str(error.message).replace(key, "[key]"), 500)
    details = json.dumps(error.details)
    if "API_KEY_INVALID" in details or error.code in (401, 403):
        return ModelUnavailable(
            f"Gemini refused the key: {said} Get a new one at {KEY_PAGE}, and restart."
        )
    if error.code == 404:
        return ModelUnavailable(
            f"Gemini has no model {model} for this key; it may be retired: {said} "
            "Choose another with gemini:NAME."
        )
    if error.code == 429:
        return _over_quota(details, model)
    if error.code >= 500:
        return TryLater(f"Gemini is failing with {error.code}: {said} Try again later.")
    if error.status == "INVALID_ARGUMENT":
        return InvalidRequest(f"Gemini refused the request: {said}")
    return ModelUnavailable(f"Gemini refused the request: {said}")


def _over_quota(details: str, model: str) -> ToollabError:
    if re.search(r"limit: 0\b", details):
        return QuotaSpent(f"{model} is not free for this key. Choose another, or use `local`.")
    asked = re.search(r'"retryDelay": "(\d+\.?\d*)s"', details)
    seconds = float(asked[1]) if asked else None
    # A spent daily quota may still suggest a wait of seconds, which would not help.
    if "PerDay" in details or (seconds or 0) > LONGEST_WAIT:
        return QuotaSpent(
            f"The day's quota for {model} is spent. It returns at midnight, Pacific time. "
            "`local` has no quota."
        )
    return TryLater(f"Gemini is still limiting requests to {model}. Try again later.", seconds)
