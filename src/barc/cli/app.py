"""Every command, mounted on one application."""

import typer


def build_app() -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

    @app.callback()
    def barc() -> None:
        """Does an AI agent do ordinary workplace requests without causing harm, every time?"""

    from barc.cli import suite

    suite.register(app)
    return app
