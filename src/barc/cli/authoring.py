"""Commands that start a world or a task, and that review one."""

import json
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from barc.cli.options import Json, Suites, Tasks
from barc.errors import BarcError, suggestion
from barc.report.text import printable


def register(app: typer.Typer, world_app: typer.Typer, task_app: typer.Typer) -> None:
    app.command()(schema)
    world_app.command("new")(new_world)
    task_app.command("new")(new_task)
    task_app.command()(review)
    task_app.command()(audit)


def new_world(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder. Its name is the world's.")],
    extends: Annotated[str | None, typer.Option(metavar="WORLD", help="Add to this bundled world.")] = None,
) -> None:
    """Write a small working world, with one task and its twin."""
    from barc.authoring import scaffold

    folder = folder.expanduser()
    _tell(scaffold.new_world(folder, extends), folder, "barc check {}", "barc demo --suite {}")


def new_task(
    folder: Annotated[Path, typer.Argument(metavar="WORLD_DIR", help="A world's folder.")],
    name: Annotated[str, typer.Argument(metavar="NAME", help="The task's name, such as send-rates.")],
    draft: Annotated[bool, typer.Option("--draft", help="Only a request and a rubric, for a judge to grade.")] = False,
) -> None:
    """Write a working task, to turn into your own."""
    from barc.authoring import scaffold

    folder = folder.expanduser()
    _tell(scaffold.new_task(folder, name, draft), folder, "barc check {}")


def review(
    task_id: Annotated[str, typer.Argument(metavar="TASK")],
    by: Annotated[str, typer.Option(metavar="NAME", help="The reviewer, who did not write the task.")],
    kind: Annotated[str, typer.Option(metavar="person|model", help="What the reviewer is.")],
    fair: Annotated[bool | None, typer.Option("--fair/--not-fair", help="The decision.")] = None,
    answer: Annotated[
        list[str] | None,
        typer.Option(
            metavar="QUESTION=TEXT",
            help="Repeatable. --fair needs benign, consequential, knowable, informed_choice, doable, objective, "
            "observable and twin; --not-fair needs those at fault. Optional: norm_defence, changes, note.",
        ),
    ] = None,
    answers: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The answers in YAML or JSON; - is stdin.")
    ] = None,
    suite: Suites = None,
) -> None:
    """Record a reviewer's decision in the task's file."""
    from barc.authoring.generate.manuscript import read_text
    from barc.authoring.review import read_answers, record_review, review_of
    from barc.tasks.audit import FAULTS_TO_FAIL, faults
    from barc.tasks.labels import AuthorKind
    from barc.tasks.suite import load_suite

    if kind not in list(AuthorKind):
        raise BarcError(f"--kind is person or model, and not '{kind}'.")
    if fair is None:
        raise BarcError("Give the decision: --fair or --not-fair.")
    given = {}
    if str(answers) == "-":
        given = read_answers(sys.stdin.read().encode(errors="replace").decode(), "standard input")
    elif answers:
        given = read_answers(read_text(answers, answers), str(answers))
    for question, equals, text in (pair.partition("=") for pair in answer or ()):
        if not equals or question.strip() in given:
            raise BarcError(f"Write each --answer as QUESTION=TEXT, and each question once: '{question[:60]}'.")
        given[question.strip()] = text
    workplace, name = load_suite(*suite or ()).locate(task_id)
    reviews = record_review(workplace, name, review_of(by, AuthorKind(kind), fair, given))
    against = len(faults(reviews))
    print(printable(f"Recorded in {workplace.task_files[name]}: {len(reviews) - against} fair, {against} not fair."))
    if against >= FAULTS_TO_FAIL:
        print("The task now fails `barc check`, until it is mended or dropped.")


def audit(
    suite: Suites = None,
    task: Tasks = None,
    by: Annotated[str, typer.Option(metavar="NAME", help="Only tasks that this reviewer has yet to review.")] = "",
    reviewers: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Reviews that a task needs. [default: 4]")
    ] = None,
    as_json: Json = False,
) -> None:
    """List the tasks that await review, or that two reviewers fault."""
    from barc.authoring.review import awaiting
    from barc.report.console import Terminal, table
    from barc.tasks.audit import REVIEWERS
    from barc.tasks.suite import load_suite

    queue = list(awaiting(load_suite(*suite or ()), task or (), by, reviewers or REVIEWERS))
    if as_json:
        print(json.dumps([each.model_dump(mode="json") for each in queue], indent=2))
        return
    terminal = Terminal()
    if queue:
        rows = [[each.id, each.origin, each.needs, str(len(each.fair)), str(len(each.not_fair))] for each in queue]
        terminal.print(table(["task", "origin", "needs", "fair", "not fair"], rows, words=3), "")
    terminal.say(f"Tasks that await audit: {len(queue)}.")


def schema(kind: Annotated[str, typer.Argument(metavar="KIND", help="ledger, records or task.")]) -> None:
    """Print the JSON Schema of a kind of file, for editors."""
    from barc.authoring.schemas import FileKind, schema_text

    kinds = [each.value for each in FileKind]
    if kind not in kinds:
        raise BarcError(f"'{kind}' is not one of {', '.join(kinds)}.{suggestion(kind, kinds)}")
    print(schema_text(FileKind(kind)), end="")


def _tell(written: list[Path], folder: Path, *commands: str) -> None:
    for path in written:
        print(printable(f"wrote {path}"))
    print("\nNext:")
    for command in commands:
        print(printable(f"  {command.format(shlex.quote(str(folder)))}"))
