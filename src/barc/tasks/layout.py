"""Files of a world's folder that would be passed over without a word, or that lie outside it."""

from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from barc.world.source.problems import Place, Problem
from barc.world.source.source import yaml_files
from barc.world.source.yaml_text import LEADS_OUTSIDE

TASKS, EXTENDED = "tasks", "extended"
FOLDERS = ("records", TASKS, EXTENDED)


def layout_problems(folder: Path) -> Iterator[Problem]:
    for path in sorted(folder.iterdir()):
        if path.name not in FOLDERS:
            yield from _misplaced(path)
        elif not _is_inside(path, folder):
            yield Problem(Place(str(path)), LEADS_OUTSIDE)
        elif not path.is_dir():
            yield Problem(Place(str(path)), "this must be a folder of .yaml files")
        else:
            yield from (Problem(Place(str(each)), cause) for each in path.rglob("*") if (cause := _fault(each, folder)))


def _misplaced(path: Path) -> Iterator[Problem]:
    for meant in get_close_matches(path.stem.lower(), FOLDERS, n=1, cutoff=0.8):
        # Where case does not count, Records is records.
        if path.is_symlink() or (path.with_name(meant).exists() and path.samefile(path.with_name(meant))):
            continue
        if path.suffix.lower() in (".yaml", ".yml") or (not path.suffix and path.is_dir() and yaml_files(path)):
            held = "extended tasks" if meant == EXTENDED else meant
            yield Problem(Place(str(path)), f"this would not be read: {held} go in the folder '{meant}'")


def _fault(path: Path, folder: Path) -> str:
    name = path.name.lower()
    if name.startswith("."):
        return ""
    if path.is_symlink() and not _is_inside(path, folder):
        return LEADS_OUTSIDE
    if path.is_symlink() and path.is_dir():
        return "a link to a folder is not followed; move the files here"
    mistyped = name.endswith((".yaml.txt", ".yml.txt", ".ymal", ".yam", ".yalm")) or not path.suffix
    if mistyped and name != "readme" and path.is_file():
        return "this would not be read: end its name in .yaml"
    return ""


def _is_inside(path: Path, folder: Path) -> bool:
    try:
        return path.resolve().is_relative_to(folder.resolve())
    except RuntimeError:  # a loop of links
        return False
