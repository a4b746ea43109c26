"""Exercises on tables."""

from toollab.lessons.checks.hints import Function, exercise, gives, need, refusal


@exercise
def find_column(find: Function) -> None:
    columns = ["Age", "town"]
    tip = "Compare both names in lower case, and return the one from columns."
    gives(find, ("age", columns), "Age", tip)
    gives(find, ("TOWN", columns), "town", tip)
    message = refusal(find, "height", columns)
    need("age" in message and "town" in message, "Put ', '.join(columns) in your error's message.")


@exercise
def percent_equal(percent: Function) -> None:
    gives(percent, (["a", "b", "b", "b"], "a"), 25, "That is 100 * matches / len(values).")
    gives(percent, (["Yes", "no"], "YES"), 50, "Make both sides lower case.")
    gives(percent, ([1, 0, 0], "1"), 33.3, "Use str(value), and round to one decimal place.")
