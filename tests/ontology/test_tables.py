"""Tables as people save them."""

import io
import json
from datetime import datetime, time

import openpyxl
import pytest

from llmdialog.actions.search import search
from llmdialog.errors import FileError

CLEAN = "name,kind,price,vegan\nCrêpe,sweet,4.5,no\nTorte,sweet,1250,yes\nPie,savoury,7.25,yes\n"
ROWS = [["Crêpe", "sweet", 4.5, False], ["Torte", "sweet", 1250, True], ["Pie", "savoury", 7.25, True]]
SAVED = {
    "clean": CLEAN,
    "Windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old Mac": CLEAN.replace("\n", "\r"),
    "tabs": CLEAN.replace(",", "\t"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ",").replace("1250", "1.250"),
    "Excel's hint": "sep=|\n" + CLEAN.replace(",", "|"),
    "currency": CLEAN.replace("4.5", "£4.50").replace("1250", '"£1,250"').replace("7.25", "GBP 7.25"),
    "euros": CLEAN.replace(",", ";").replace("4.5", "4,50 €").replace("1250", "1\u202f250,- €"),
    "titles": "Our menu, spring,,\n,,,\n# printed 1 March\n\n" + CLEAN,
    "a title with a comma": "Menu, 2027\n" + CLEAN.replace(",", ";").replace(".", ","),
    "group headings": "About,,Details,\n" + CLEAN,
    "gaps, notes and a total": CLEAN.replace("Pie", ",,,\n\nFrom the oven\nPie") + "Total,,1261.75,\n",
    "a repeated header": CLEAN.replace("Pie", "name,kind,price,vegan\nPie"),
    "spaces": CLEAN.replace(",", " , ").replace("savoury", "\xa0savoury\u200b"),
    "mixed case": CLEAN.replace("Torte,sweet", "Torte,SWEET").replace("yes", "Y").replace("no", "FALSE"),
    "a full stop": CLEAN.replace("Crêpe,sweet", "Crêpe,sweet."),
    "ticks": CLEAN.replace("yes", "x").replace("no", ""),
    "decomposed accents": CLEAN.replace("ê", "e\u0302"),
    "other headings": CLEAN.replace("name,kind,price,vegan", "NAME,Kínd ,Price (EUR),Vegan?"),
    "a margin": "".join(f",{line},\n" for line in CLEAN.splitlines()),
}


def rows(domain, values=None, **options):
    return [list(row.values()) for row in search(domain, values or {}, **{"limit": 20, **options}).rows]


def workbook(sheets, formats=(), merges=()):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, lines in sheets.items():
        sheet = book.create_sheet(name)
        for line in lines:
            sheet.append(line)
        for cell, style in formats:
            sheet[cell].number_format = style
        for span in merges:
            sheet.merge_cells(span)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("way", SAVED)
def test_one_table_saved_in_many_ways(write, domain_of, way):
    write("menu.csv", SAVED[way])
    domain = domain_of("menu.csv")
    assert rows(domain) == ROWS
    assert (domain.key, domain.slots["kind"].values) == ("name", ("sweet", "savoury"))
    assert rows(domain, {"price": {"<=": 10}, "vegan": True}) == ROWS[2:]


def test_json_and_workbooks_hold_the_same_table(write, domain_of):
    header = ["name", "kind", "price", "vegan"]
    records = [dict(zip(header, row, strict=True)) for row in ROWS]
    write("a.json", json.dumps(records))
    write("b.json", json.dumps({"version": 2, "menu": records}))
    write("c.jsonl", "\n".join(map(json.dumps, records)) + "\n")
    write("d.XLSX", workbook({"Notes": [["Read me"]], "Menu": [["Spring"], [], header, *ROWS]}))
    for name in ("a.json", "b.json", "c.jsonl", "d.XLSX"):
        assert rows(domain_of(name)) == ROWS


def test_a_workbook_is_read_as_it_is_shown(write, domain_of):
    lines = [
        ["price", "day", "at", "code", "off", "kilos"],
        [9.5, datetime(2027, 3, 5), time(9), 7, 0.15, 1.234],
    ]
    write("a.xlsx", workbook({"S": lines}, [("A2", "[$€-407]0.00"), ("D2", "000"), ("E2", "0%")]))
    domain = domain_of("a.xlsx", "{price: {type: number}, day: {type: date}, kilos: {type: number}}")
    assert rows(domain) == [[9.5, "2027-03-05", "09:00", "007", "15%", 1.234]]
    assert domain.slots["price"].unit == "€"


def test_a_merged_cell_belongs_to_each_of_its_rows(write, domain_of):
    lines = [["Menu"], ["name", "price", "kind"], ["A", 1, "sweet"], ["B", 2], ["C", 3]]
    write("a.xlsx", workbook({"S": lines}, merges=["A1:C1", "C3:C4"]))
    assert rows(domain_of("a.xlsx")) == [["A", 1, "sweet"], ["B", 2, "sweet"], ["C", 3, None]]


def test_one_of_several_worksheets_must_be_named(write, domain_of):
    write("a.xlsx", workbook({name: [["name", "kind"], [name, "x"]] for name in ("Food", "Drink")}))
    with pytest.raises(FileError, match="one of: Food, Drink"):
        domain_of("a.xlsx")
    assert rows(domain_of("{from: a.xlsx, table: drink}")) == [["Drink", "x"]]


@pytest.mark.parametrize(
    ("kind", "cells", "expected"),
    [
        ("number", ["1,250", "3.5", "n/a", "free", "(4)", "−2"], [1250, 3.5, None, 0, -4, -2]),
        ("number", ["1,250", "3,5", "1.234,5", "0,125"], [1.25, 3.5, 1234.5, 0.125]),
        ("number", ["£14/day", "1'250.50", "1,25,000", "1.2E+3"], [14, 1250.5, 125000, 1200]),
        ("integer", ["1.250", "2 nights", "1 night", "3"], [1250, 2, 1, 3]),
        ("date", ["05/03/2027", "25/3/27", "2027-03-05 10:00"], ["2027-03-05", "2027-03-25", "2027-03-05"]),
        ("date", ["05/03/2027", "3/25/2027"], ["2027-05-03", "2027-03-25"]),
        ("date", ["05.03.2027", "Fri 5 March 2027", "Mar 5th, 2027", "5-Mar-27"], ["2027-03-05"] * 4),
        (
            "time",
            ["7:05", "19:30:00", "7.30 PM", "12am", "19h30"],
            ["07:05", "19:30", "19:30", "00:00", "19:30"],
        ),
        ("list", ["Ham,egg", "ham | Egg", "egg", "-"], ["Ham, egg", "Ham, egg", "egg", None]),
        ("list", ['["a","b"]', "['a', 'b']", '{a,"b"}', "[]"], ["a, b", "a, b", "a, b", None]),
        ("text", ["007", "+44 20"], ["007", "+44 20"]),
    ],
)
def test_a_column_settles_how_its_cells_are_read(write, domain_of, kind, cells, expected):
    write("a.csv", "row;cell\n" + "".join(f"r;{cell}\n" for cell in cells))
    assert [row[1] for row in rows(domain_of("a.csv", f"{{cell: {{type: {kind}}}}}"))] == expected


@pytest.mark.parametrize(
    ("zone", "day"), [("Europe/London", "2027-03-05"), ("America/Chicago", "2027-05-03")]
)
def test_the_time_zone_settles_a_date_that_its_column_leaves_open(write, domain_of, zone, day):
    write("a.csv", "day\n05/03/2027\n")
    assert rows(domain_of("a.csv", "{day: {type: date}}", top=f"timezone: {zone}")) == [[day]]


@pytest.mark.parametrize(
    ("kind", "cells", "message"),
    [
        ("number", ["5", "1.250"], r"a.csv:3: '1.250' in the column cell could be 1.25 or 1250"),
        ("number", ["5", "ask us"], ":3: 'ask us' .* not a number"),
        ("number", ["5", "10-15"], ":3: .* not a number"),
        ("number", ["5", "1.2k"], ":3: .* not a number"),
        ("number", ["2 kg", "3 kg", "500 g"], ":4: .* not in kg"),
        ("date", ["05/03/2027"], ":2: .* day or its month first"),
        ("date", ["2027-02-30"], ":2: .* not in the calendar"),
        ("time", ["5"], ":2: .* not a time"),
        ("boolean", ["yes", "maybe"], ":3: .* not a yes or a no"),
    ],
)
def test_a_cell_is_never_guessed(write, domain_of, kind, cells, message):
    write("a.csv", "row;cell\n" + "".join(f"r;{cell}\n" for cell in cells))
    with pytest.raises(FileError, match=message):
        domain_of("a.csv", f"{{cell: {{type: {kind}}}}}")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "", "no table"),
        ("a.csv", CLEAN.encode("cp1252"), ":2: not UTF-8 .* encoding"),
        ("a.csv", CLEAN.replace("7.25", "7,25") + "Bun,sweet,1,no\n" * 3, ":4: more cells than headings"),
        ("a.csv", CLEAN.replace("7.25", "7,25"), ":4: more cells than headings"),
        ("a.csv", CLEAN.replace("Torte", '"Torte'), ":3: a quote is not closed"),
        ("a.csv", CLEAN.replace("vegan", "Name"), ":1: two columns are called Name"),
        ("a.csv", CLEAN.partition("\n")[2], ":1: .* row of headings"),
        ("a.json", '[\n{"name": "x"},\n]', ":3: not valid JSON"),
        ("a.json", "[1, 2]", "a list of objects"),
        pytest.param("a.json", "[" * 100_000, "nested too deeply", id="deep"),
        ("a.xlsx", CLEAN, "not a workbook"),
        ("a.xls", CLEAN, "Save it as .xlsx"),
        ("a.db", CLEAN, "not a database"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(write, domain_of, name, content, message):
    write(name, content)
    with pytest.raises(FileError, match=message):
        domain_of(name)


def test_an_encoding_can_be_given(write, domain_of):
    write("a.csv", CLEAN.encode("cp1252"))
    assert rows(domain_of("{from: a.csv, encoding: cp1252}")) == ROWS


def test_cells_take_the_spelling_of_the_slot(write, domain_of):
    write("a.csv", "name,kind\nA,ROAD\nB,E-Bike\n")
    domain = domain_of(
        "a.csv", "{kind: {type: enum, values: [road, electric], synonyms: {electric: e-bike}}}"
    )
    assert rows(domain) == [["A", "road"], ["B", "electric"]]


def test_a_column_without_a_slot_is_shown_as_written_and_sorted_by_meaning(write, domain_of):
    write("a.csv", "name,fare\nA,£13.30\nB,\nC,£9.50\nD,£100\n")
    domain = domain_of("a.csv", "{name: {type: enum}}")
    assert [row[1] for row in rows(domain, order="fare")] == ["£9.50", "£13.30", "£100", None]
    assert [row[0] for row in rows(domain, order="-fare", offset=1, limit=2)] == ["A", "C"]


def test_keywords_and_wildcards_are_only_text(write, domain_of):
    write("a.csv", 'select,Group By,order\n"x\'; DROP TABLE data; --",a,"50%, b_c"\ny,b,"50 off, bxc"\n')
    domain = domain_of("a.csv", "{select: {type: enum}, group_by: {type: enum}, order: {type: list}}")
    for values in ({"select": "x'; DROP TABLE data; --"}, {"order": ["50%"]}, {"order": ["b_c"]}):
        assert [row[1] for row in rows(domain, values)] == ["a"]


@pytest.mark.parametrize(
    ("offset", "limit", "found"), [(0, 0, 0), (0, 2, 2), (0, 5, 3), (2, 5, 1), (9, 5, 0)]
)
def test_every_page_counts_all_the_matches(write, domain_of, offset, limit, found):
    write("a.csv", CLEAN)
    matches = search(domain_of("a.csv"), {}, offset=offset, limit=limit)
    assert (matches.total, len(matches.rows)) == (3, found)
