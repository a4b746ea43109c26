"""What the notebooks in labs/ use: the exercises' checks, and a reader for students' tables."""

from toollab.lessons.checks import check
from toollab.lessons.tables import read_table
from toollab.paths import shipped

SURVEY = shipped("data") / "school_survey.csv"

__all__ = ["SURVEY", "check", "read_table"]
