"""Support tickets for a made-up shop."""

from typing import Annotated, Any

from pydantic import Field

from toollab.toolbox import Table, stateful

SAMPLE = {
    "id": 123,
    "issue": "A desk lamp arrived with a cracked shade.",
    "status": "in progress",
    "note": "A replacement ships on Friday.",
    "source": "sample data",
}
TICKETS = Table("ticket", samples=[SAMPLE])


@stateful
def create_ticket(issue: Annotated[str, Field(min_length=1, max_length=2000)]) -> dict[str, Any]:
    """Open a support ticket.

    Args:
        issue: what went wrong, in the customer's own words
    """
    if not issue.strip():
        raise ValueError("issue must not be blank.")
    return TICKETS.add(issue=issue.strip(), status="open")


def get_ticket(ticket_id: int) -> dict[str, Any]:
    """Look up the status of a support ticket by its number."""
    return TICKETS.get(ticket_id)
