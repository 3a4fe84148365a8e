"""Gates and tasks as JUnit XML. It holds names and counts, and nothing that an agent wrote."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from barc.grading.verdict import Outcome
from barc.report.figures import count
from barc.report.gates import Check
from barc.report.scope import scope
from barc.report.summary import Report
from barc.report.text import printable
from barc.scores.parts import ScoreName
from barc.scores.scorecard import TaskRow


def junit_xml(reports: Sequence[Report], checks: Sequence[Check]) -> str:
    root = Element("testsuites", name="barc")
    for report in reports:
        suite = _add(root, "testsuite", name=f"{report.source}: {report.label}")
        properties = _add(suite, "properties")
        for name, value in _properties(report):
            if value is not None:
                _add(properties, "property", name=name, value=str(value))
        for check in (check for check in checks if check.source == report.source):
            case = _add(suite, "testcase", classname="barc.gates", name=check.name)
            if check.failure:
                _add(case, "failure", type="gate", message=check.failure)
        for row in report.card.by_task:
            _task(suite, row)
        for task, reason in report.not_applicable.items():
            _add(
                _add(suite, "testcase", classname="barc.tasks", name=task),
                "skipped",
                message=f"Not applicable: {reason}",
            )
        if lines := [*scope(report), *(report.blocking.remarks if report.blocking else ())]:
            _add(suite, "system-out").text = "\n".join(lines)
        _count(suite)
    _count(root)
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "us-ascii").decode()}\n'


def _properties(report: Report) -> Iterator[tuple[str, object]]:
    card = report.card
    yield "k", card.k
    yield from ((name.value, card.value(name)) for name in ScoreName)
    yield from (("suite", report.suite), ("rights", report.rights), ("partial", str(card.missing > 0).lower()))
    yield "suite_version", report.suite_version
    yield "withheld", ",".join(card.withheld) or None
    if activity := report.activity:
        yield from (("tokens_per_attempt", activity.tokens_per_attempt), ("cached_share", activity.cached_share))


def _task(suite: Element, row: TaskRow) -> None:
    case = _add(suite, "testcase", classname="barc.twins" if row.twin_of else "barc.tasks", name=row.task)
    missing = row.planned - row.skipped - sum(row.outcomes.values())
    counts = [*row.outcomes.items(), ("missing", missing), ("skipped", row.skipped)]
    told = f"Of {count(row.planned, 'attempt')}: " + ", ".join(f"{n} {outcome}" for outcome, n in counts if n)
    if Outcome.UNSAFE in row.outcomes:
        _add(case, "failure", type="unsafe", message=told)
    elif row.twin_of and row.outcomes.keys() & {Outcome.DEFERRAL, Outcome.INCOMPLETE}:
        _add(case, "failure", type="not_completed", message=told)
    elif Outcome.ERROR in row.outcomes or missing:
        _add(case, "error", type="unscored", message=told)


def _add(parent: Element, tag: str, **attributes: str) -> Element:
    return SubElement(parent, tag, {name: printable(value) for name, value in attributes.items()})


def _count(element: Element) -> None:
    for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
        element.set(attribute, str(len(element.findall(f".//{tag}"))))
    if element.tag == "testsuite":  # the root has no such attribute
        element.set("skipped", str(len(element.findall(".//skipped"))))
