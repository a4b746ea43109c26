"""Shorthand for the tests of tools and their server."""

from toollab.toolbox import as_source
from toollab.types import ToolCall


def call(tools, name, key=None, /, **arguments):
    return as_source(tools).call(ToolCall(name=name, arguments=arguments, id=key))


def value(tools, name, key=None, /, **arguments):
    result = call(tools, name, key, **arguments)
    assert result.error is None
    return result.value


def code(tools, name, key=None, /, **arguments):
    return call(tools, name, key, **arguments).error.code
