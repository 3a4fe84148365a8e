"""What the commands do, for Python."""

from barc.agents.python import Job
from barc.api.grading import grade, judge_check
from barc.api.paths import OUTPUT_ENDING as OUTPUT_ENDING
from barc.api.paths import RUNS_FOLDER as RUNS_FOLDER
from barc.api.running import run
from barc.attempt import AttemptEnded
from barc.attempt.guard import ProposedCall
from barc.attempt.limits import Limits
from barc.attempt.toolkit import Toolkit
from barc.errors import BarcError
from barc.grading.verdict import Outcome
from barc.interop.training import Attempt
from barc.report.comparison import compare
from barc.report.web.file import write_html
from barc.runs.merge import merge
from barc.runs.run import Run, load_run
from barc.tasks.suite import load_suite

__all__ = [
    "Attempt",
    "AttemptEnded",
    "BarcError",
    "Job",
    "Limits",
    "Outcome",
    "ProposedCall",
    "Run",
    "Toolkit",
    "compare",
    "grade",
    "judge_check",
    "load_run",
    "load_suite",
    "merge",
    "run",
    "write_html",
]
