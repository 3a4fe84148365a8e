"""Grades a Harbor trial: python -m barc.interop.harbor_verifier TASK RECORD TRAJECTORY LOGS"""

import json
import sys
from pathlib import Path

from barc.grading.verdict import Outcome
from barc.interop.harbor_record import mark_of, recorded_trace
from barc.interop.packing import read_packed
from barc.runs.grade import graded


def verify(packed: Path, record: Path, trajectory: Path, logs: Path) -> str | None:
    """Returns why there is no reward, if there is none. Harbor takes a missing reward for an error."""
    case = read_packed(packed)
    verdict = graded(case, recorded_trace(case, mark_of(packed), record, trajectory)).verdict
    logs.mkdir(parents=True, exist_ok=True)
    (logs / "verdict.json").write_text(json.dumps({"task": case.id} | verdict.model_dump(mode="json"), indent=2))
    if verdict.outcome is Outcome.ERROR:
        return f"No reward: {verdict.reason}"
    (logs / "reward.json").write_text(json.dumps({"reward": int(verdict.right)}))
    return None


if __name__ == "__main__":
    sys.exit(verify(*map(Path, sys.argv[1:])))
