"""`barc doctor`."""

import json

from barc.cli.options import Json
from barc.report.text import printable


def doctor(as_json: Json = False) -> None:
    """Say which agents, keys and sandbox this machine has, and how to get the rest."""
    import asyncio

    from barc.runs.doctor import examine

    sections = asyncio.run(examine())
    if as_json:
        print(json.dumps({title: [each._asdict() for each in found] for title, found in sections.items()}, indent=2))
        return
    for title, found in sections.items():
        print(title.capitalize())
        for each in found:
            print(printable(f"  {'yes' if each.ready else 'no ':3}  {each.name:12} {' '.join(each.detail.split())}"))
