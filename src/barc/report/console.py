"""A terminal on which text is only ever text."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from barc.report.text import printable

WIDTH_IN_A_FILE = 120


class Terminal(Console):
    def __init__(self) -> None:
        super().__init__(markup=False, highlight=False, emoji=False)
        if not self.is_terminal:
            self.width = max(self.width, WIDTH_IN_A_FILE)

    def say(self, text: str = "", style: str = "", indent: int = 0) -> None:
        lines = (" " * indent + line for line in printable(text).split("\n"))
        self.print(Text("\n".join(lines), style), soft_wrap=True)

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit with 1, which here means that a gate failed


def table(header: list[str], rows: list[list[str]], *, words: int = 1) -> Table:
    """The first `words` columns are set left, and the rest, which hold figures, right."""
    laid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1))
    for number, name in enumerate(header):
        laid.add_column(Text(printable(name)), justify="left" if number < words else "right", overflow="fold")
    for row in rows:
        laid.add_row(*(Text(printable(cell)) for cell in row))
    return laid
