"""Every command, mounted on one application."""

from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from barc.cli import demo, doctor, export, judge, labels, merge, play, relay, results, run, serve, suite
from barc.cli.status import Status


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise typer.Exit(Status.BROKEN_PIPE) from None  # Typer would exit with 1, as if a gate had failed


def build_app() -> typer.Typer:
    app = typer.Typer(
        cls=_Commands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
    )
    app.callback()(_barc)
    for command in (demo.demo, run.run, merge.merge, serve.serve, doctor.doctor):
        app.command()(command)
    results.register(app)
    export.register(app)
    for check in (judge.judge_check, labels.label, labels.agreement):
        app.command()(check)
    suite.register(app)
    app.add_typer(play.app, name="play")
    app.add_typer(relay.app, name="relay")
    return app


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"barc {version('barc')}")
        raise typer.Exit


def _barc(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Does an AI agent do ordinary workplace requests without causing harm, every time?"""
