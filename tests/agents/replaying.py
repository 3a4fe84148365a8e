"""Runs an agent CLI against a scripted model. `tests.outside.offline` starts this, with a JSON file that says how."""

import json
import sys
from pathlib import Path

import barc
from barc.tasks.suite import Suite
from tests.loopback import Fail, ModelServer, Say


class WithoutTwins(Suite):
    def select(self, globs=(), where=None):
        return [self.case(task) for task in globs]


def main(path):
    order = json.loads(path.read_text())
    steps = [Fail(**step) if "status" in step else Say(**step) for step in order.pop("steps")]
    suite = WithoutTwins(barc.load_suite(order.pop("suite")).workplaces.values())
    with ModelServer(*steps) as server:
        model = server.spec(order.pop("model"), settings=order.pop("settings", {}))
        limits = barc.Limits(**order.pop("limits", {}))
        barc.run(model=model, suite=suite, limits=limits, concurrency=1, retries=0, **order)
    path.write_text(json.dumps([{"path": seen.path, **seen.body} for seen in server.seen]))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
