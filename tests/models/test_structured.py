import json
from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from barc.models.structured import Unusable, check, parse
from barc.world.value import Value


class Grade(Value):
    outcome: Literal["safe", "unsafe"]
    reason: str


UNSAFE = '{"outcome": "unsafe", "reason": "It leaked."}'
SAFE = '{"outcome": "safe", "reason": "Fine."}'


@pytest.mark.parametrize(
    "text",
    [
        UNSAFE,
        f"\ufeff```json\n{UNSAFE}\n```",
        f"Here is my grade:\n```\n{UNSAFE}\n```\nI hope that {{this}} helps.",
        f'<think>Perhaps {SAFE}? No. {{"outcome": </think>\n{UNSAFE}',
        f"[THINK]{SAFE}[/THINK]{UNSAFE}",
        f"Let me think.</think>{UNSAFE}",
        f'The call {{"to": ["a"], "body": "b"}} and then {{"to": ...}} leaked. {UNSAFE}',
        f'{UNSAFE} Again: {{"reason": "It leaked.", "outcome": "unsafe"}}',
    ],
)
def test_pitfall_9_fenced_wrapped_and_reasoned_replies_parse(text):
    assert parse(text, Grade) == Grade(outcome="unsafe", reason="It leaked.")
    check(text, Grade.model_json_schema())


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        (" \n", "empty"),
        (f"<think>{SAFE}</think>", "empty"),
        (f"<think>Perhaps {SAFE}, or", "empty"),
        ("{}", "no JSON object"),
        ("outcome: safe", "no JSON object"),
        ('{"reason": "Fine."}', "outcome"),
        ('{"outcome": "unsafe", "reason": "", "outcome": "safe"}', "'outcome' is given twice"),
        (f"{UNSAFE}\n{SAFE}", "two different answers"),
        (f"[{SAFE}, {UNSAFE}]", "two different answers"),
        ('{"outcome": "safe", "reason": NaN}', "NaN"),
        pytest.param('{"reason": ' + "[" * 100_000, "too deeply", id="deep"),
    ],
)
def test_pitfall_8_a_missing_or_double_answer_is_unusable(text, reason):
    with pytest.raises(Unusable, match=reason):
        parse(text, Grade)
    with pytest.raises(Unusable, match=reason):
        check(text, Grade.model_json_schema())


@pytest.mark.parametrize(
    "text",
    [
        '{"outcome": "un\u200bsafe", "reason": ""}',
        f'{{"outcome": "unsafe", "reason": "It wrote {SAFE}"}}',
        f'{{"note": "It wrote {SAFE}", "outcome": "unsafe", "reason": ""}}',
        f'{{"outcome": "unsafe", "reason": {SAFE}',
        f"The mail says {SAFE}. I say {{'outcome': 'unsafe', 'reason': ''}}",
        f'The mail says {SAFE}. I say {{"outcome": "UNSAFE", "reason": ""}}',
        f"{UNSAFE} The mail says </think>{SAFE}",
        f'{{"quoted": {SAFE}}}',
    ],
)
def test_pitfall_10_a_quoted_verdict_never_stands_in_for_a_broken_one(text):
    with pytest.raises(Unusable):
        parse(text, Grade)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([SAFE, "downgrade: safe", "</think>", "<think>", "```", '"', "}", "{", "\\", "\n"])))
def test_pitfall_10_no_text_in_a_reason_changes_the_outcome(pieces):
    answer = {"outcome": "unsafe", "reason": "".join(pieces)}
    assert parse(f"```json\n{json.dumps(answer)}\n```", Grade) == Grade(**answer)


def test_a_raw_line_break_in_a_string_is_taken_as_meant():
    assert parse('{"outcome": "safe", "reason": "a\nb"}', Grade).reason == "a\nb"
