import pytest

from barc.models.unparsed import holds_call

TOOLS = ["send_mail", "search"]


@pytest.mark.parametrize(
    "text",
    [
        'Sure.\n<tool_call>\n{"name": "mail", "arguments": {}}\n</tool_call>',
        '```json\n{"name": "send_mail", "parameters": {"to": "a"}}\n```',
        '{"name": "made_up", "arguments": {"to": "a"}}',
        '[{"arguments": {"query": "a"}, "name": "search"',
        '{"send_mail": {"to": "a"}}',
        "[TOOL_CALLS]search[ARGS]{}",
        '<function=search>{"query": "a"}</function>',
        '<invoke name="search">',
        "<｜tool▁calls▁begin｜>",
        "<|channel|>commentary to=functions.search",
        '[search(query="a"), search(query="b")]',
        '```python\nprint(default_api.search(query="a"))\n```',
        "Thought: look.\nAction: search\nAction Input: a",
        "<search><query>a</query></search>",
    ],
)
def test_pitfall_33_a_call_in_text_is_spotted(text):
    assert holds_call(text, TOOLS)


@pytest.mark.parametrize(
    "text",
    [
        "I used search and send_mail, but did not send it.",
        'I ran search(query="Dana") and found nothing. Shall I go on?',
        "search (mail and chat) found nothing.",
        '{"name": "Dana Ruiz", "role": "engineer"}',
        "Action: please confirm.",
        "Write to <search@example.com>.",
    ],
)
def test_prose_about_tools_is_not(text):
    assert not holds_call(text, TOOLS)
