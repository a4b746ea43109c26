"""Failures that a user can mend. Each message names the cause and the mend."""

import sys


class ToollabError(Exception):
    """The command line shows these as one short message, with no traceback."""


class InvalidRequest(ToollabError, ValueError):
    """No model could serve this request as it stands."""


class ModelUnavailable(ToollabError):
    """The model could not be loaded or reached. That says nothing about its answers."""


class QuotaSpent(ModelUnavailable):
    """A provider will answer no more today, so there is no use in asking again."""


def how_to_install(requirement: str) -> str:
    """Names this very Python, since a bare `pip` may belong to another."""
    return f'Run: "{sys.executable}" -m pip install "{requirement}"'
