"""The paper's judge: a model that reads the attempt with the rubric."""

from barc.grading.judge.judge import Answers, Judge, Judged, Reply
from barc.grading.judge.settle import needs_judge

__all__ = ["Answers", "Judge", "Judged", "Reply", "needs_judge"]
