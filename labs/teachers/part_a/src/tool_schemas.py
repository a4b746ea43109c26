"""Exercise 1: tool contracts."""

CURRENCY = {"type": "string", "pattern": "^[A-Za-z]{3}$", "description": "a code, such as USD"}


def _object(properties: dict, required: list[str]) -> dict:
    return {
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }


TOOL_SCHEMAS = [
    {
        "name": "search_faq",
        "description": "Search the shop's FAQ: refunds, returns, shipping, warranty, payment.",
        "parameters": _object({"query": {"type": "string", "minLength": 1}}, ["query"]),
    },
    {
        "name": "get_weather",
        "description": "Get the weather in a city, today and tomorrow.",
        "parameters": _object(
            {
                "city": {"type": "string", "minLength": 1},
                "units": {"type": "string", "enum": ["celsius", "fahrenheit"]},
            },
            ["city"],
        ),
    },
    {
        "name": "convert_currency",
        "description": "Convert money from one currency to another.",
        "parameters": _object(
            {"amount": {"type": "number", "exclusiveMinimum": 0}, "from": CURRENCY, "to": CURRENCY},
            ["amount", "from", "to"],
        ),
    },
]

CALL_FORMAT = _object(
    {"tool": {"type": "string"}, "arguments": {"type": "object"}}, ["tool", "arguments"]
)
