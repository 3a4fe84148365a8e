"""Spots a tool call that a server left in plain text, for want of the right parser or chat template."""

import re
from collections.abc import Iterable

from barc.models.query import Response, Tool

_MARKUP = re.compile(
    r"</?(?:\w+:)?(?:tool_calls?|toolcall|function_calls?|tool_use)>"  # Hermes, Qwen, GLM, MiniMax, Nemotron
    r"|<function[= ]|<(?:\w+:)?invoke name="  # Llama, Qwen Coder, Claude
    r"|<[|｜](?:python_tag|tool[_▁]call|DSML|action_start)|<start_function_call>"  # Llama, Kimi, DeepSeek, Gemma
    r"|\[TOOL_(?:CALLS|REQUEST)]|\bfunctools\[|\bto=functions\.|```tool_(?:code|call)",  # Mistral, Phi, gpt-oss
    re.IGNORECASE,
)


def left_in_text(response: Response, tools: Iterable[Tool]) -> bool:
    """Reasoning counts only when nothing follows it, as models draft their calls there."""
    text = response.text.strip() or response.reasoning
    return not response.calls and holds_call(text, (tool.name for tool in tools))


def holds_call(text: str, tools: Iterable[str]) -> bool:
    """Whether `text` is written as a call. Prose that only mentions a tool is not."""
    if _MARKUP.search(text):
        return True
    if not (names := "|".join(map(re.escape, tools))):
        return False
    tool = rf"(?:\w+\.)?(?:{names})"
    forms = (
        rf"""["'](?:name|tool|tool_name|function|action|recipient_name)["']\s*:\s*["']{tool}["']""",
        r"""["']name["']\s*:\s*["'][\w.-]+["']\s*,\s*["'](?:arguments|parameters)["']\s*:""",
        rf"""\{{\s*["']{tool}["']\s*:\s*\{{""",
        rf"^[ \t`\[]*(?:print\()?{tool}\((?:\)|\s*\w+\s*=|\s*[\"'{{])",
        rf"^[ \t]*{tool}\s*\{{",
        rf"^[ \t]*Action:[ \t]*{tool}\b",
        rf"<{tool}[ />]",
    )
    return re.search("|".join(forms), text, re.MULTILINE) is not None
