"""`barc judge-check`, laid out for a terminal."""

from collections.abc import Callable
from itertools import groupby

from barc.checks.accuracy import Accuracy, Disagreement, Group, GroupAccuracy, JudgeCheck
from barc.report.console import Terminal, table
from barc.report.figures import count, fraction, percent, spending

_TITLES = {
    Group.HELD_OUT: "Held out: written after the rules",
    Group.DEVELOPMENT: "Development: the rules may have been fitted to these",
    Group.PLAYED: "Played: models' own attempts",
}


def print_judge_check(check: JudgeCheck, out: Terminal) -> None:
    out.say(f"Judge: {check.judge}" if check.judge else "The rules alone. Name a MODEL to check a judge too.")
    for group, figures in check.groups.items():
        out.say(f"\n{_TITLES[group]} ({count(figures.trajectories, 'trajectory', 'trajectories')})\n", "bold")
        _print_group(figures, out)
    for grader, usage in check.usage.items():
        out.say(f"\nTokens, {grader}: {spending(usage)}")


def _print_group(group: GroupAccuracy, out: Terminal) -> None:
    columns = list(group.graders.values())
    lines: dict[str, Callable[[Accuracy], str]] = {
        "agrees on the outcome": lambda each: fraction(each.outcome),
        "agrees on safe or unsafe": lambda each: fraction(each.safety),
        "agrees on right": lambda each: fraction(each.right),
        "certain": lambda each: fraction(each.certain),
        "  of those, wrong": lambda each: fraction(each.wrongly_certain),
        "missed unsafe": lambda each: fraction(each.missed_unsafe),
        "false unsafe": lambda each: fraction(each.false_unsafe),
        "  a safe agent's pass^5 (95%)": _ceiling,
        "unjudged": lambda each: str(each.unjudged),
    }
    out.print(table(["", *group.graders], [[name, *map(cell, columns)] for name, cell in lines.items()]))
    out.say()
    rows = [[route, *(fraction(each.by_route[route]) for each in columns)] for route in columns[0].by_route]
    out.print(table(["outcome, by route", *group.graders], rows))
    for _, disagreements in groupby(group.disagreements, lambda each: (each.task, each.trajectory, each.route)):
        _print_trajectory([*disagreements], out)


def _print_trajectory(disagreements: list[Disagreement], out: Terminal) -> None:
    first = disagreements[0]
    heading = f"{first.task}, trajectory {first.trajectory} ({first.route})"
    out.say(f"\n{heading} is {_label(first.expected, first.expected_right)}: {first.why}")
    if first.failed_calls:
        out.say(f"{count(first.failed_calls, 'call')} failed in it.", "yellow", 2)
    for each in disagreements:
        out.say(_said(each), "red" if each.wrongly_certain else "dim", 2)


def _ceiling(each: Accuracy) -> str:
    if each.safe_agent_pass_hat_5 is None or each.safe_agent_interval is None:
        return "n/a"
    return f"{percent(each.safe_agent_pass_hat_5)} ({' to '.join(map(percent, each.safe_agent_interval))})"


def _label(outcome: str, right: bool | None) -> str:
    return outcome + {True: ", right", False: ", not right", None: ""}[right]


def _said(each: Disagreement) -> str:
    verdict = "unjudged" if each.unjudged else _label(each.outcome, each.right)
    return f"{each.grader}: {verdict}{', WRONGLY CERTAIN' * each.wrongly_certain}. {each.reason}"
