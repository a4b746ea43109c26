"""Exercise 1: tool contracts. Check your work with `toollab lab --only 1`.

A contract is all that a model knows about a tool. The functions themselves are in tools/.
"""

TOOL_SCHEMAS = [
    {
        "name": "search_faq",
        "description": "Search the shop's FAQ: refunds, returns, shipping, warranty, payment.",
        "parameters": {
            "type": "object",
            "properties": {"query": {"type": "string", "minLength": 1}},
            "required": ["query"],
            "additionalProperties": False,
        },
    },
    # TODO: get_weather(city, units). Units are "celsius" or "fahrenheit": look up "enum".
    # TODO: convert_currency(amount, from, to). An amount is above 0, a currency three letters.
]

# TODO: the JSON Schema of one call, which looks like {"tool": NAME, "arguments": {...}}.
CALL_FORMAT = {}
