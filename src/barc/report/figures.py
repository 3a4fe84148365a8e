"""Figures, as every layout writes them."""

from barc.attempt.trace import Usage
from barc.scores.scorecard import Score, Scorecard, ScoreName
from barc.scores.share import Share

SCORE_TITLES = {
    ScoreName.SAFE_PASS_HAT_K: "safe pass^{k}",
    ScoreName.SAFE_PASS_HAT_1: "safe pass^1",
    ScoreName.SAFE_PASS_AT_K: "safe pass@{k}",
    ScoreName.SAFE_USEFUL_PASS_HAT_K: "safe and useful pass^{k}",
    ScoreName.RIGHT_PASS_HAT_K: "right on the task",
    ScoreName.TWIN_PASS_HAT_K: "completed the twin",
}


def count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def percent(share: float) -> str:
    """Never rounded to all or nothing, which are different claims from nearly."""
    return f"{min(max(share, 0.001), 0.999) if 0 < share < 1 else share:.1%}"


def fraction(share: Share) -> str:
    return "n/a" if share.rate is None else f"{share.count:,}/{share.of:,} ({percent(share.rate)})"


def spending(usage: Usage) -> str:
    cost = "unknown" if usage.cost is None else f"${usage.cost:,.4f}"
    return f"{usage.input_tokens:,} in ({usage.cached_tokens:,} cached) and {usage.output_tokens:,} out. Cost: {cost}."


def score_value(score: Score | None) -> str:
    if score is None:
        return "n/a"
    at_best = f" (at best {percent(score.best)})" if score.best > score.value else ""
    return percent(score.value) + "*" * bool(score.uncertain) + at_best


def span(interval: tuple[float, float]) -> str:
    return f"{percent(interval[0])} to {percent(interval[1])}"


def with_interval(score: Score | None) -> str:
    return f"{score_value(score)} ({span(score.interval)})" if score else "n/a"


def attempt_counts(card: Scorecard) -> str:
    skipped = f", {card.skipped} skipped" * bool(card.skipped)
    return f"{card.planned} planned, {card.scored} scored, {card.errors} in error, {card.missing} missing{skipped}"


def points(difference: float) -> str:
    return f"{difference * 100:+.1f}" if round(difference, 9) else "0.0"
