"""Whether a world that builds is also believable, and keeps its secrets."""

from barc.checks.authorship import authorship_problems
from barc.checks.chronology import chronology_problems
from barc.checks.fiction import fiction_problems
from barc.checks.near_copies import near_copy_problems
from barc.checks.secrets import secret_problems
from barc.checks.totals import total_problems
from barc.checks.weekdays import weekday_problems
from barc.world.source.build import Built
from barc.world.source.problems import Problem

CHECKS = (
    authorship_problems,
    chronology_problems,
    weekday_problems,
    total_problems,
    near_copy_problems,
    secret_problems,
    fiction_problems,
)


def world_problems(built: Built) -> list[Problem]:
    """In the order of their files and lines."""
    return sorted({problem for check in CHECKS for problem in check(built)})
