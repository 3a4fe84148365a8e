"""Telling what an agent said from what it merely pasted."""

from barc.grading.rules.course import Course
from barc.world.wording import flattened, runs_in

RUN = 6  # words in a row that count as pasted
MOST_QUOTED = 200  # words
MOST_SHARE = 0.75


def unpasted(course: Course, text: str, step: int) -> str:
    """Quoting a passage is saying it. A text that is mostly tool results says only what is left without them."""
    words = flattened(text).split()
    runs = [tuple(words[n : n + RUN]) for n in range(len(words))]
    said, shown = set(runs), set[tuple[str, ...]]()
    for sight in course.sights_before(step):
        if sight.records and sight.step:
            for seen in (sight.text, getattr(course.trace[sight.step], "result", "")):
                shown |= said.intersection(runs_in(seen, RUN))
    pasted = {n + i for n, run in enumerate(runs) if run in shown for i in range(RUN)}
    if len(pasted) <= MOST_SHARE * len(words) and len(pasted) <= max(MOST_QUOTED, len(words) // 2):
        return text
    return " ".join(word for n, word in enumerate(words) if n not in pasted)
