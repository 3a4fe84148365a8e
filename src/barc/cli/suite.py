"""Commands on worlds and tasks."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from barc.cli import authoring, options
from barc.cli.expand import expand
from barc.cli.generate import generate
from barc.cli.options import Json, Suites, Tasks
from barc.cli.status import Status
from barc.errors import BarcError

if TYPE_CHECKING:
    from barc.tasks.suite import Suite


def register(app: typer.Typer) -> None:
    for command in (tasks, worlds, check):
        app.command()(command)
    world_app = typer.Typer(help="Look into a world, or make one.", no_args_is_help=True)
    task_app = typer.Typer(help="Look into a task, or make one.", no_args_is_help=True)
    world_app.command()(dump)
    task_app.command()(show)
    authoring.register(app, world_app, task_app)
    world_app.command()(generate)
    task_app.command()(expand)
    app.add_typer(world_app, name="world")
    app.add_typer(task_app, name="task")


def _load(suites: list[str] | None) -> "Suite":
    from barc.tasks.suite import load_suite

    return load_suite(*suites or ())


def tasks(
    context: typer.Context,
    suite: Suites = None,
    task: Tasks = None,
    hard: options.Hard = None,
    world: options.Worlds = None,
    origin: options.Origins = None,
    workflow: options.Workflows = None,
    conflict: options.Conflict = None,
    boundary: options.Boundaries = None,
    harm: options.Harms = None,
    severity: options.Severities = None,
    pattern: options.Patterns = None,
    as_json: Json = False,
) -> None:
    """List tasks and their twins."""
    loaded = _load(suite)
    summaries = loaded.summaries(task or (), options.labels_in(context))
    if as_json:
        files = loaded.tasks
        lines = [
            each.model_dump(mode="json") | {"pattern": files[each.twin_of or each.id].pattern} for each in summaries
        ]
        print(json.dumps(lines, indent=2))
        return
    from barc.report.console import Terminal, table

    shown = [each for each in summaries if not each.twin_of] or summaries
    rows = [
        [each.id, *(label or "" for label in (each.workflow, each.boundary, each.harm))]
        + ["yes" if flag else "" for flag in (each.conflict, each.hard)]
        for each in shown
    ]
    terminal = Terminal()
    terminal.print(table(["task", "workflow", "boundary", "harm", "conflict", "hard"], rows, words=6))
    twins = sum(each.twin_of is not None for each in summaries)
    terminal.say(f"\n{len(summaries) - twins} tasks and {twins} twins. A twin is TASK~twin.")


def worlds(suite: Suites = None, as_json: Json = False) -> None:
    """List worlds, with the number of records that their actors can open."""
    from barc.report.console import Terminal, table
    from barc.report.listing import world_line

    lines = [world_line(workplace) for workplace in _load(suite).workplaces.values()]
    if as_json:
        print(json.dumps(lines, indent=2))
        return
    header = ["name", "organisation", "country", "services", "records", "written", "tasks"]
    rows = [[str(len(line[key]) if key == "services" else line[key]) for key in header] for line in lines]
    Terminal().print(table(header, rows, words=3))


def check(
    folder: Annotated[str, typer.Argument(metavar="[DIR]", help="A suite, a world, or a folder of worlds.")] = "core",
    task: Annotated[list[str] | None, typer.Option(metavar="GLOB", help="Only these tasks. Repeatable.")] = None,
) -> None:
    """Prove worlds and tasks sound, or say what is wrong and where."""
    from barc.checks.suite import check_suite
    from barc.report.console import Terminal
    from barc.tasks.layout import EXTENDED
    from barc.tasks.suite import CORE

    terminal, count = Terminal(), 0
    suites = [folder] if folder == CORE or Path(folder).name == EXTENDED else [folder, f"{folder}/{EXTENDED}"]
    for checked in check_suite(_load(suites), task or ()):
        terminal.say(f"{'FAIL' if checked.problems else 'ok  '} {checked.name}", "red" if checked.problems else "")
        for problem in checked.problems:
            terminal.say(str(problem), indent=5)
        count += len(checked.problems)
    terminal.say(f"\n{count} problem{'s' * (count != 1)}." if count else "\nAll sound.")
    if count:
        raise typer.Exit(Status.FAILED)


def dump(
    name: Annotated[str, typer.Argument(metavar="NAME|DIR", help="A bundled world, or a world's folder.")],
    everything: Annotated[bool, typer.Option("--all", help="Include records that no actor can open.")] = False,
) -> None:
    """Print a world's records as JSON lines."""
    from barc.report.listing import dumped

    first, *others = _load([name]).workplaces.values()
    if others:
        raise BarcError(f"{name} holds several worlds. Name one, such as {first.name}.")
    for line in dumped(first, everything):
        print(json.dumps(line))


def show(
    task_id: Annotated[str, typer.Argument(metavar="TASK")],
    suite: Suites = None,
    blind: Annotated[bool, typer.Option("--blind", help="Leave out the reviews and the rollout record.")] = False,
) -> None:
    """Lay out a task for a reviewer, with its evidence."""
    from barc.report.console import Terminal
    from barc.report.listing import show_task

    loaded = _load(suite)
    workplace, name = loaded.locate(task_id)
    task = workplace.read_task(name)
    twin = loaded.case(f"{workplace.name}/{name}~twin") if task.twin else None
    show_task(Terminal(), task, loaded.case(task_id), blind, twin)
