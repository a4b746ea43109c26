from pathlib import Path

import openpyxl
import pytest
from fastapi import FastAPI
from fastapi.responses import PlainTextResponse
from hypothesis import given
from hypothesis import strategies as st

from toollab import ToollabError
from toollab.lessons import read_table, table_files
from toollab.server.background import serving

CLEAN = "name,town,paid\nZoë,Łódź,1234.5\nSam,York,-2.25\nAl,York,7\n"
RIGHT = {"name": ["Zoë", "Sam", "Al"], "town": ["Łódź", "York", "York"], "paid": [1234.5, -2.25, 7]}
TITANIC = Path(__file__).parents[3] / "shared" / "data" / "titanic.csv"


def read(content, **options):
    Path("t.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_table("t.csv", **options).to_dict("list")


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        CLEAN.replace("\n", ",,\n,,,,\n"),
        CLEAN.replace("Al,York", "Al,YORK"),
        CLEAN.replace("Sam", "name,town,paid\nSam"),
        CLEAN.replace("Zoë", ",,EUR\nZoë").replace("7", "７"),
        f"```csv\n{CLEAN}```\n",
        CLEAN + "Total,,1239.25\nSource: our class\n",
        "Our class\nMade by,Zoë\n\n" + CLEAN,
        "sep=;\nname;town;paid\nZoë;Łódź;1.234,50 €\nSam;York;−2,25 €\nAl;York;7 €\n",
        'name,town,paid\nZoë,Łódź,"$1,234.50"\nSam,York,($2.25)\nAl,York,$7\n',
    ],
)
def test_however_it_was_saved_it_reads_the_same(text):
    assert read(text) == RIGHT


def test_what_is_left_out_is_said(capsys):
    read(CLEAN + "Total,,1239.25\n")
    assert "Left out, as it is not data: Total 1239.25" in capsys.readouterr().out


def test_gaps_are_not_zeros_and_codes_are_not_numbers():
    Path("t.csv").write_text("id,country,mark\n007,NA,4\n008,DE,N/A\n009,FR,\n010,FR,8\n")
    table = read_table("t.csv")
    assert (table["id"][0], table["country"][0], table["mark"].mean()) == ("007", "NA", 6)


def test_a_doubtful_decimal_mark_is_settled_by_the_file_or_the_user():
    with pytest.raises(ToollabError, match="1.234 could mean 1.234 or 1234"):
        read("a;b\nx;1.234\n")
    assert read("a;b\nx;1.234\n", decimal=",")["b"] == [1234]
    assert read("a;b\n0,5;1.234\n")["b"] == [1234]
    assert read("a;b\n0.5;1.234\n")["b"] == [1.234]


def test_a_workbook():
    book = openpyxl.Workbook()
    for row in [["Our class"], [], [None, "name", "kg"], [None, "Zoë", 1.234], [None, "Al", 7]]:
        book.active.append(row)
    book.save("t.xlsx")
    assert read_table("t.xlsx").to_dict("list") == {"name": ["Zoë", "Al"], "kg": [1.234, 7]}

    other = book.create_sheet("Other")
    other.append(["x", "y"])
    other.append([1, 2])
    book.save("t.xlsx")
    with pytest.raises(ToollabError, match="The sheets are: Sheet, Other"):
        read_table("t.xlsx")
    assert read_table("t.xlsx", sheet="other").to_dict("list") == {"x": [1], "y": [2]}


def test_a_merged_cell_counts_for_each_of_its_rows():
    book = openpyxl.Workbook()
    for row in [[], [None, "team", "goals"], [None, "red", 1], [None, None, 2]]:
        book.active.append(row)
    book.active.merge_cells("B3:B4")
    book.save("t.xlsx")
    assert read_table("t.xlsx").to_dict("list") == {"team": ["red", "red"], "goals": [1, 2]}


def test_a_web_address():
    app = FastAPI()
    app.get("/t.csv")(lambda: PlainTextResponse(CLEAN))
    with serving(app) as url:
        assert read_table(f"{url}/t.csv").to_dict("list") == RIGHT
        with pytest.raises(ToollabError, match="404"):
            read_table(f"{url}/gone.csv")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("a,b\n", "no rows"),
        (CLEAN.partition("\n")[2], "where headings should be"),
        (CLEAN.replace("town", "Name"), "Two columns"),
        (CLEAN + "Jo,Hull,1,5\n", "more cells"),
        (CLEAN + 'Jo,"Hull,1\n', "quotes"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
        ("<!DOCTYPE html>", "web page"),
        (b"PK\x03\x04 torn", "Cannot read the workbook"),
    ],
)
def test_a_bad_file_is_named(content, message):
    with pytest.raises(ToollabError, match=message):
        read(content)


def test_a_missing_file_and_a_huge_one(monkeypatch):
    with pytest.raises(ToollabError, match="Cannot open"):
        read_table("gone.csv")
    monkeypatch.setattr(table_files, "MAX_BYTES", 10)
    with pytest.raises(ToollabError, match="larger than"):
        read(CLEAN)


@given(st.text('ab10.,;"\n\t -%(e', max_size=40))
def test_any_text_gives_a_table_or_a_message(text):
    try:
        columns = read(text)
    except ToollabError as error:
        assert str(error)
    else:
        assert all(columns.values())


@pytest.mark.skipif(not TITANIC.is_file(), reason="needs the Titanic passenger list")
def test_the_titanic():
    table = read_table(TITANIC)
    assert table.shape == (891, 12) and round(table["Survived"].mean(), 3) == 0.384
    assert table.groupby("Sex")["Age"].mean().round(1).to_dict() == {"female": 27.9, "male": 30.7}
