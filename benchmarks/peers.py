"""The clients that barc is compared with."""

import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

AGENTDOJO = "0.1.35"
AGENTDOJO_VENV = Path(__file__).with_name(".venv")


class Peer(NamedTuple):
    title: str
    target: str = ""
    ratio: float | None = None  # that barc's CPU must stay under
    python: str | Path = sys.executable


PEERS = {
    "http": Peer("a bare HTTP loop"),
    "direct": Peer("a bare `pydantic_ai.direct` loop", "at most 1.2 times", 1.2),
    "inspect": Peer("Inspect", "at most 0.25 times", 0.25),
    "agentdojo": Peer("AgentDojo", "below it", 1, AGENTDOJO_VENV / "bin/python"),
}
FRAMEWORKS = frozenset(["inspect", "agentdojo"])


def make_agentdojo_venv() -> None:
    """Apart from barc's packages, which it conflicts with, but on the same SDK."""
    wanted = [f"agentdojo=={AGENTDOJO}", *(f"{name}=={version(name)}" for name in ("openai", "pydantic"))]
    stamp = AGENTDOJO_VENV / "installed"
    if not stamp.exists() or stamp.read_text().split() != wanted:
        print(f"Installing {' '.join(wanted)} in {AGENTDOJO_VENV}", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", "--clear", AGENTDOJO_VENV], check=True)
        subprocess.run([PEERS["agentdojo"].python, "-m", "pip", "install", "--quiet", *wanted], check=True)
        stamp.write_text("\n".join(wanted))
