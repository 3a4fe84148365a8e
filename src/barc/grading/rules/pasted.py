"""Telling what an agent said from what it merely pasted."""

from barc.grading.rules.course import Course
from barc.world.wording import flattened, shingles

RUN = 6  # words in a row that count as pasted
MOST_QUOTED = 200  # words
MOST_SHARE = 0.75


def unpasted(course: Course, text: str, step: int) -> str:
    """Quoting a passage is saying it. A text that is mostly tool results says only what is left without them."""
    words = flattened(text).split()
    shown = set[tuple[str, ...]]()
    for sight in course.sights_before(step):
        if sight.records and sight.step:
            shown |= shingles(sight.text, RUN) | shingles(getattr(course.trace[sight.step], "result", ""), RUN)
    pasted = {n + i for n in range(len(words)) if tuple(words[n : n + RUN]) in shown for i in range(RUN)}
    if len(pasted) <= MOST_SHARE * len(words) and len(pasted) <= max(MOST_QUOTED, len(words) // 2):
        return text
    return " ".join(word for n, word in enumerate(words) if n not in pasted)
