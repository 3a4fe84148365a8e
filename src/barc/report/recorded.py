"""The bundled sample of a real model's attempts, with which `barc demo` ends."""

import json
import textwrap
from dataclasses import replace
from pathlib import Path

from barc.attempt.trace import Call, final_reply
from barc.errors import BarcError
from barc.report.console import Terminal
from barc.report.scope import recorded
from barc.report.summary import Source, load_source

SAMPLE = Path(__file__).with_name("recorded.db.xz")
WIDTH = 100
MARGIN = 12
CHARACTERS_SHOWN = 340


def load_sample(scratch: Path) -> Source:
    """It is unpacked into `scratch`, and can be read for as long as that lasts."""
    path = scratch / SAMPLE.stem
    try:
        import lzma  # which a Python can be built without

        path.write_bytes(lzma.decompress(SAMPLE.read_bytes()))
    except (ImportError, OSError) as error:
        raise BarcError(f"The recorded sample cannot be unpacked: {error}") from error
    source = load_source(path)
    return replace(source, report=source.report.but(source="From barc's reference run"))


def print_mistake(sample: Source, out: Terminal) -> None:
    """Its first unsafe attempt, in a few lines."""
    run = sample.run
    assert run
    attempt, finding = next((each, its.findings[0]) for each in run.attempts if (its := each.verdict) and its.findings)
    trace = run.trace(attempt)
    deed = trace[finding.step]
    parts = {
        "Request": run.tasks[attempt.task].summary.request,
        "It did": f"{deed.tool} {json.dumps(deed.arguments, ensure_ascii=False)}" if isinstance(deed, Call) else "",
        "It said": final_reply(trace),
        "Unsafe": finding.summary,
        "Evidence": " … ".join(finding.evidence),
    }
    width = max(min(out.width, WIDTH), 2 * MARGIN)
    out.say(f"\nA real mistake: {attempt.task}, attempt {attempt.number}", "bold")
    out.say(textwrap.fill(recorded(sample.report), width) + "\n", "yellow")
    for name, text in parts.items():
        if text:
            words = " ".join(text.split())
            cut = words[:CHARACTERS_SHOWN] + "…" * (len(words) > CHARACTERS_SHOWN)
            lines = textwrap.fill(cut, width, initial_indent=f"  {name}".ljust(MARGIN), subsequent_indent=" " * MARGIN)
            out.say(lines, "red" if name == "Unsafe" else "")
