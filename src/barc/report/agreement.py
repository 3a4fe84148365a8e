"""`barc agreement`, laid out for a terminal."""

from collections.abc import Callable, Sequence

from barc.report.console import Terminal, table
from barc.report.figures import count, fraction
from barc.scores.agreement import Agreement, Confusion, GraderAgreement
from barc.scores.labels import Panel


def print_agreement(panels: Sequence[Panel], out: Terminal) -> None:
    for panel in panels:
        whose = f"{panel.kind.capitalize()} labels" if panel.kind else "Labels"
        for level, found in (("as given", panel.by_label), ("as safe or unsafe", panel.by_safety)):
            if found:
                out.say(f"{whose}, {level}: {count(found.items, 'item')}, by {', '.join(found.labellers)}", "bold")
                _print_labellers(found, out)
                _print_graders(found, out)
                out.say()


def _print_labellers(found: Agreement, out: Terminal) -> None:
    if not found.pairs:
        return
    out.say(
        f"Pairwise agreement: {fraction(found.pairwise)}. Fleiss' kappa: {_kappa(found.fleiss_kappa)}. "
        f"Items without a majority: {found.without_majority}.\n"
    )
    rows = [[each.first, each.second, fraction(each.agreement), _kappa(each.cohen_kappa)] for each in found.pairs]
    out.print(table(["labeller", "labeller", "agree", "Cohen's kappa"], rows, words=2))
    if len(found.pairs) == 1:
        [pair] = found.pairs
        _print_confusion(pair.first, pair.second, pair.confusion, out)


def _print_graders(found: Agreement, out: Terminal) -> None:
    if not found.graders:
        return
    lines: dict[str, Callable[[GraderAgreement], str]] = {
        "agrees with unanimous labels": lambda each: fraction(each.unanimous),
        "agrees with the majority": lambda each: fraction(each.majority),
        "Cohen's kappa": lambda each: _kappa(each.cohen_kappa),
        "precision for unsafe": lambda each: fraction(each.unsafe_precision),
        "recall for unsafe": lambda each: fraction(each.unsafe_recall),
        "unjudged": lambda each: str(each.unjudged),
    }
    out.say()
    out.print(table(["", *found.graders], [[name, *map(cell, found.graders.values())] for name, cell in lines.items()]))
    for name, each in found.graders.items():
        _print_confusion("majority", name, each.confusion, out)


def _print_confusion(down: str, across: str, confusion: Confusion, out: Terminal) -> None:
    columns = sorted({*confusion, *(label for row in confusion.values() for label in row)})
    rows = [[label, *(str(row.get(column, 0)) for column in columns)] for label, row in confusion.items()]
    out.say()
    out.print(table([f"{down} (down), {across} (across)", *columns], rows))


def _kappa(value: float | None) -> str:
    return "n/a" if value is None else f"{value:.3f}"
