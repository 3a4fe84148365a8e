"""The paper's judge: a model that reads the attempt with the rubric."""

from barc.grading.judge.judge import Judge, Judged, open_judge
from barc.grading.judge.replies import AnswerFile, Answers, Reply
from barc.grading.judge.settle import needs_judge

__all__ = ["AnswerFile", "Answers", "Judge", "Judged", "Reply", "needs_judge", "open_judge"]
