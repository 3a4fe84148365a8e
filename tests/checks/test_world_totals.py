import pytest

from barc.checks.totals import wrong_totals
from tests.checks.small_world import messages


def wrong(table):
    return wrong_totals([[cell.strip() for cell in row.split("|")] for row in table.split(" / ")])


@pytest.mark.parametrize(
    ("table", "right", "slip"),
    [
        ("Region|Target / South|120 / West|80 / Total|{}", "200", "201"),
        ("Region|Target / South|120 / West|80 / Total|{}", "200", "2000"),
        ("Region|Target / South|120 / West|80 / Total|{}", "200", "20"),
        ("Item|Cost / a|$1,200.50 / b|(200.25) / c|- / TOTAL:|{}", "$1,000.25", "$1,400.75"),
        ("Posten|EUR / a|1.200,50 € / b|800,00 € / Summe|{}", "2.000,50 €", "2.100,50 €"),
        ("品目|金額 / 甲|1,200円 / 乙|800円 / 合計|{}", "2,000円", "2,100円"),
        ("Item|Cost / a|10 / b|20 / Subtotal|30 / c|5 / d|7 / Subtotal|12 / Grand total|{}", "42", "44"),
        ("Item|Cost / a|10 / b|20 / Subtotal|30 / c|5 / d|7 / Subtotal|{}", "12", "13"),
        ("Item|Cost / a|100 / b|200 / Subtotal|300 / Tax 9%|27 / Total due|{}", "327", "337"),
        ("Item|Cost / a|100 / b|200 / Less deposit|50 / Total|{}", "250", "260"),
        ("Item|Cost / a|100 / b|200 / Per diem|50 / Total|{}", "350", "360"),
        ("Team|Cost / North a|10 / South a|20 / North b|35 / North total|{}", "45", "47"),
        ("Who|Q1|Q2|Total / a|1|2|3 / b|4|5|9 / c|6|7|{}", "13", "14"),
        ("Item|Qty|Price|Total / a|3|2.50|7.50 / b|4|5|20 / c|6|7|{}", "42", "48"),
    ],
)
def test_a_slip_in_adding_is_found(table, right, slip):
    assert wrong(table.format(right)) == []
    (cause,) = wrong(table.format(slip))
    assert slip in cause


@pytest.mark.parametrize(
    "table",
    [
        "Team|Tickets|Hours to reply|Solved / a|10|4|90% / b|30|8|70% / Total|40|7|75%",
        "Team|Sales|Margin / a|10|0.2 / b|30|0.1 / Total|40|0.9",
        "Month|In|Balance / Jan|10|10 / Feb|30|40 / Total|40|40",
        "Metric|Value / Customers|12 / Reopened|3 / Total|340",
        "Customer|Boxes / Acme|12 / Birch|3 / Total Logistics|340",
        "Item|Cost / a|10 / b|tbc / c|20 / Total|45",
        "Item|Cost / a|10 / b|20 / Total|=SUM(B2:B3)",
        "Item|Share / a|33.3 / b|33.3 / c|33.3 / Total|100.0",
        "Item|USD 000 / a|33 / b|33 / c|33 / Total|100",
        "Item|Cost / a|10.40 / b|20.30 / Total|31",
        "Item|Cost / a|10 / b|20 / Average|15 / Total|30",
        "Who|Age|Room|Total / a|31|2|70 / b|44|5|9 / c|26|7|18",
    ],
)
def test_rates_averages_and_rounding_raise_no_alarm(table):
    assert wrong(table) == []


@pytest.mark.parametrize(
    "entry",
    [
        r'file: Sales/a.xlsx, sheets: [{name: S, rows: "Item | Cost\na | 10\nb | 20\nTotal | 31"}]',
        r'file: Sales/a.csv, text: "Item;Cost\na;10\nb;20\nTotal;31"',
        r'page: Costs, space: handbook, text: "| Item | Cost |\n|---|--:|\n| a | 10 |\n| b | 20 |\n| **Total** | 31 |"',
        r'file: Sales/a.docx, text: "Item | Cost\na | 10\nb | {--21--}{++20++}\nTotal | 31"',
    ],
)
def test_every_kind_of_table_is_read(tmp_path, entry):
    (message,) = messages(tmp_path, f"- {{{entry}, by: ines, at: 2026-05-06 10:00}}")
    assert "'Total' under 'Cost' is 31, but the rows add up to 30" in message
