"""Evaluations: run models on the same cases, score the runs and report with due doubt."""

from toollab.evals.bfcl import read_bfcl
from toollab.evals.cases import BadCases, Case
from toollab.evals.cluster import Cluster
from toollab.evals.evaluation import Evaluation, read_results
from toollab.evals.reading import read_cases
from toollab.evals.results import Result
from toollab.evals.runner import evaluate
from toollab.evals.scoring import score
from toollab.evals.variants import Variant

__all__ = [
    "BadCases",
    "Case",
    "Cluster",
    "Evaluation",
    "Result",
    "Variant",
    "evaluate",
    "read_bfcl",
    "read_cases",
    "read_results",
    "score",
]
