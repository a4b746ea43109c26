"""A to-do list that survives a restart."""

from typing import Annotated, Any

from pydantic import Field

from toollab.toolbox import Table, stateful

TASKS = Table("task")


@stateful
def add_task(title: Annotated[str, Field(min_length=1, max_length=500)]) -> dict[str, Any]:
    """Add one task to the to-do list."""
    if not title.strip():
        raise ValueError("title must not be blank.")
    return TASKS.add(title=title.strip(), done=False)


def list_tasks() -> list[dict[str, Any]]:
    """List the tasks on the to-do list, with their ids."""
    return TASKS.all()


@stateful
def complete_task(task_id: int) -> dict[str, Any]:
    """Mark a task as done, by the id that add_task or list_tasks gave."""
    return TASKS.update(task_id, done=True)
