"""Exercise 2: strict calls. Check your work with `toollab lab --only 2`."""


def parse_tool_call(text: str, schemas: list[dict]) -> dict:
    """Find the first call in whatever a model wrote. Never raise.

    `schemas` is a list like TOOL_SCHEMAS. Return {"tool": NAME, "arguments": {...}}, or a failure:

        no_call            the text does not try to call anything
        invalid_json       it tries, but the JSON is broken
        wrong_shape        the JSON is fine, but "tool" or "arguments" is missing or of a wrong type
        unknown_tool       no schema has that name
        invalid_arguments  the arguments do not fit the tool's schema
    """
    # TODO: json.JSONDecoder().raw_decode(text, start) reads one JSON value from the middle of a
    # text, and jsonschema.validate(arguments, parameters) checks the arguments.
    raise NotImplementedError("Start with a text that is only a call, then run the lab again.")


def failure(error_type: str, message: str, text: str) -> dict:
    return {"error_type": error_type, "message": message, "raw_output": text}
