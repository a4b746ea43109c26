import csv
import shutil
from pathlib import Path

import pytest
from eval_helpers import SHOP, shop_cases, shopper, write
from playwright.sync_api import expect, sync_playwright

from toollab import ScriptedModel, ToollabError
from toollab.evals import Variant, evaluate, read_results

MARKUP = (
    '=1+1;</dd><img src=x onerror="document.title=1"><script>document.title=1</script>\x1b 東京'
)
CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")


@pytest.fixture
def evaluation():
    cases = [
        *shop_cases(2),
        {"id": "<b>x", "kind": "<i>", "input": f"{MARKUP} pen", "keywords": "2|1+1"},
    ]
    models = [
        Variant("good", ScriptedModel(shopper)),
        Variant("<u>rude", ScriptedModel(lambda request: MARKUP)),
    ]
    return evaluate(cases, write("shop.py", SHOP), models)


def test_text_stays_text_in_a_spreadsheet(evaluation):
    _, table, _ = evaluation.save("out/r.html")
    with table.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["passed"] for row in rows] == ["True", "False", "True", "False", "False", "True"]
    assert rows[3]["answer"] == "'" + MARKUP.replace("\x1b", "\\x1b")
    assert table.read_bytes().startswith(b"\xef\xbb\xbf")


def test_saved_results_keep_the_whole_trace_and_the_same_figures(evaluation):
    again = read_results(evaluation.save("r")[2])
    assert again.summary() == evaluation.summary()
    run = again.results[0].run
    assert (run.steps[0].thought, run.calls[0].result) == ("I need the price.", 2.5)
    assert again.results[3].run.answer == MARKUP


def test_results_in_format_1_can_be_read_and_others_are_refused():
    sample = Path(__file__).parent / "samples" / "results_format_1.jsonl"
    assert repr(read_results(sample)) == "good: 1 of 2 passed"
    later = sample.read_text(encoding="utf-8").replace('"format_version": 1', '"format_version": 2')
    with pytest.raises(ToollabError, match="does not hold results in format 1"):
        read_results(write("later.jsonl", later))


def test_in_a_notebook(evaluation):
    rates = evaluation.to_dataframe().groupby("model")["passed"].mean()
    assert dict(rates) == pytest.approx({"good": 2 / 3, "<u>rude": 1 / 3})
    html = evaluation._repr_html_()
    assert "2 of 3" in html and "&lt;img" in html and "<img" not in html


def test_a_place_that_cannot_be_written(evaluation):
    with pytest.raises(ToollabError, match="cannot be written"):
        evaluation.save("shop.py/r")


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_the_page_in_a_browser(evaluation):
    address = evaluation.save("r")[0].absolute().as_uri()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page()
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(address)
        expect(page.locator(".verdicts")).to_contain_text("too small to call")

        page.locator(".cell").first.click()
        left, right = page.locator("details[open] article").all()
        expect(left).to_contain_text('get_price {"item": "pen"}')
        expect(right).to_contain_text("<script>")
        assert left.bounding_box()["y"] == right.bounding_box()["y"]
        assert page.locator("img, script, u").count() == 0
        assert requests == [address]

        page.get_by_label("where models differ").check()
        expect(page.locator("details:visible")).to_have_count(1)
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(page.locator("details[open]")).to_have_count(0)

        page.keyboard.press("Enter")
        page.set_viewport_size({"width": 360, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
