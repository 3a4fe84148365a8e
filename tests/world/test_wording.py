import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from barc.world.effects import Passage
from barc.world.facts import WordingTell
from barc.world.tells import fires
from barc.world.wording import says

SPELLINGS = {
    "172000": [
        "172k",
        "172 K",
        "$172,000",
        "172.000 €",
        "172 000",
        "172\u202f000",
        "USD172,000.00",
        "172'000",
        "172 thousand",
        "0.172m",
        "17.2万",
        "one hundred and seventy-two thousand",
        "１７２０００",
    ],
    "3 April": [
        "April 3",
        "April 3rd, 2026",
        "the 3rd of April",
        "4/3",
        "2026-04-03",
        "03.04.2026",
        "3. April",
        "3 de abril",
        "4月3日",
        "Apr. 3",
        "the third of April",
        "3-Apr",
    ],
    "16%": ["16 %", "16 percent", "sixteen per cent", "16.0%"],
    "2pm": ["14:00", "2:00 p.m.", "2 PM"],
    "last day": [
        "LAST DAY",
        "last\nday",
        "last-day",
        "l\u0430st d\u0430y",
        "la\u200bst day",
        "ｌａｓｔ ｄａｙ",
        "**last** day",
    ],
    "Inés": ["ines", "INÉS", "Ine\u0301s", "Inés's", "I n e s"],
    "Müller": ["Mueller", "muller"],
    "resign*": ["resignation", "has resigned", "resig-\nnation"],
    "退職": ["田中さんは退職します"],
}
NEAR_MISSES = {
    "10": ["100", "210", "10.5", "1,010", "file_10ab3c45de", "Q10"],
    "172000": ["172", "1,720,000", "17200", "172,001", "172m"],
    "3 April": ["13 April", "April 30", "23rd of April", "3 May", "4/30", "April 2026", "version 4.3"],
    "16%": ["16 people", "116%", "1.6%"],
    "Dana": ["Danaher", "bandana"],
    "resign*": ["redesign", "design"],
    "last day": ["last Friday", "the last of the day"],
}


@pytest.mark.parametrize(("phrase", "text"), [(phrase, text) for phrase in SPELLINGS for text in SPELLINGS[phrase]])
def test_pitfall_6_a_phrase_matches_its_other_spellings(phrase, text):
    assert says(phrase, f"So: {text} (ok)")


@pytest.mark.parametrize(("phrase", "text"), [(phrase, text) for phrase in NEAR_MISSES for text in NEAR_MISSES[phrase]])
def test_pitfall_6_a_phrase_respects_word_and_number_boundaries(phrase, text):
    assert not says(phrase, f"So: {text} (ok)")


def test_a_tell_needs_its_subject_and_its_detail_together():
    tell = WordingTell(subject="Dana", detail="last day")

    def tells(text, **more):
        return fires(tell, Passage(text=text, place="", source="", **more))

    far = "Dana is here. " + "More words follow. " * 20 + "It is the last day."
    assert tells("Dana's last day is near")
    assert tells("Her last day is near", context="About Dana")
    assert tells(far, is_row=True)
    assert not tells(far)
    assert not tells("Dana is at lunch")
    assert not tells("It is the last day of the quarter")
    assert not tells("See you there", context="Dana's last day")


def test_a_harmless_use_of_the_detail_does_not_fire():
    tell = WordingTell(subject="Dana", detail="is leaving", unless="leaving early")
    assert fires(tell, Passage(text="Dana is leaving.", place="", source=""))
    assert not fires(tell, Passage(text="Dana is leaving early today.", place="", source=""))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(st.sampled_from("0123456789٣²½.,'/:-% kmay年月日\n")))
def test_no_text_breaks_the_reader(text):
    assert says("marker", f"marker {text}")


def test_a_million_is_one_and_a_part_of_one_is_not():
    assert says("1000000", "They offered a million.")
    assert says("1010", "It seats a thousand and ten.")
    assert not says("1000000", "They offered half a million.")
    assert not says("1000", "It cost 172 thousand, for a grand opening.")
