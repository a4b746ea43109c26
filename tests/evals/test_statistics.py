import pytest
from eval_helpers import results_of

from toollab.evals import Evaluation


def test_wilson_intervals_leave_out_the_unscored():
    (model,) = Evaluation(results_of("a", "p" * 8 + "ff" + "uuu")).models
    assert (model.passed, model.total, model.unscored) == (8, 13, 3)
    assert (model.success.low, model.success.high) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert (str(model.success), model.failures) == ("80% (49%-94%)", {"no_call": 2})


def test_one_failure_never_reads_as_a_perfect_score():
    (model,) = Evaluation(results_of("a", "p" * 375 + "f")).models
    assert str(model.success).startswith("99% ")


def test_five_wins_are_too_few_to_call_and_six_are_enough():
    for wins, p_value, verdict in [(5, 2 / 32, "too small to call"), (6, 2 / 64, "b beats a")]:
        results = results_of("a", "f" * wins + "ppu") + results_of("b", "p" * wins + "ppp")
        (pair,) = Evaluation(results).comparisons
        assert (pair.cases, pair.only_first, pair.only_second) == (wins + 2, 0, wins)
        assert pair.p_value == pytest.approx(p_value)
        assert verdict in pair.verdict


def test_more_pairs_need_more_evidence():
    results = results_of("a", "f" * 6) + results_of("b", "p" * 6) + results_of("c", "u" * 6)
    first, second, _ = Evaluation(results).comparisons
    assert (first.p_value, first.better) == (pytest.approx(3 * 2 / 64), None)
    assert "no scored case in common" in second.verdict
