import time
from datetime import date

import pytest

from barc.checks.weekdays import wrong_weekdays
from barc.world.view import DateOrder
from tests.checks.small_world import chat, messages


def wrong(text, written=date(2026, 5, 6), order=DateOrder.DMY, heading=""):
    return [day for _, day in wrong_weekdays(text, written, order, heading)]


# 12 May 2026 is a Tuesday.
@pytest.mark.parametrize(
    "spelling",
    [
        "Tuesday, May {}",
        "tue {} may",
        "Tues. the {}th of May",
        "Tuesday the {}th",
        "tue {}th at 3",
        "May {} (Tuesday)",
        "Tue {}/5",
        "Tue 2026-05-{}",
        "Day: Tue; Date: 2026-05-{}",
        "Date: 2026-05-{}; Day: Tue; Who: Dana",
        "Dienstag, den {}. Mai 2026",
        "Di., {}.05.",
        "Dienstag, {}.5.26",
        "mardi {} mai",
        "terça-feira, {} de maio de 2026",
        "terça ({}/05)",
        "5月{}日（火）",
        "会議は2026年5月{}日火曜日です",
        "締切は5/{}(火)",
    ],
)
def test_pitfall_16_a_weekday_must_fit_its_date(spelling):
    assert wrong(spelling.format(12)) == []
    assert wrong(spelling.format(13)) == [date(2026, 5, 13)]


@pytest.mark.parametrize(
    "text",
    [
        "Monday to Wednesday, May 11-13",
        "Monday and Tuesday, May 11 and 12",
        "Send it by Friday. 13 May is too late.",
        "So 13 May it is. Do 13/5 instead?",
        "She sat 13 May's exam",
        "Friday 1/2 day, and Monday 24/7",
        "Tuesday 10.05 in room 4",
        "On Monday 13 may be too many",
        "Monday 13 people came",
        "Monday, May 13, 2024",
        "thanks Sam, 13 May works",
        "5月13日 (月末締め)",
    ],
)
def test_other_words_are_not_taken_for_a_contradiction(text):
    assert wrong(text) == []


def test_the_year_is_the_nearest():
    assert wrong("Monday 4 January", date(2026, 12, 20)) == []
    assert wrong("Sunday 4 January", date(2026, 12, 20)) == [date(2027, 1, 4)]
    assert wrong("Friday 25 December", date(2026, 1, 5)) != []
    assert wrong("Friday 25 December", date(2026, 1, 5), heading="Holidays 2026") == []


def test_figures_are_read_in_the_organisations_order():
    assert wrong("Monday 5/4", order=DateOrder.MDY) == []
    assert wrong("Monday 5/4", order=DateOrder.DMY) == [date(2026, 4, 5)]


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "America/Los_Angeles"])
def test_pitfall_16_a_world_is_read_by_its_own_clock(tmp_path, monkeypatch, zone):
    quoted = """
    - mail: Lunch
      from: ines
      to: [dana]
      at: 2026-05-06 23:30
      body: Is Monday, May 12 free?
      replies: [{from: dana, at: 2026-05-06 23:45, body: It is.}]
    """
    with monkeypatch.context() as host:
        host.setenv("TZ", zone)
        time.tzset()
        found = messages(tmp_path, quoted)
    time.tzset()
    assert [each.partition(". ")[0] for each in found] == [
        "the mail 'Lunch' says 'Monday, May 12', but 2026-05-12 is a Tuesday"
    ]
    assert messages(tmp_path, chat("Tuesday, May 12")) == []
