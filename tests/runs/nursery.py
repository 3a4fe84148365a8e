"""Real barc processes, made cheaply: each is forked from one that has already imported all that a run needs."""

import gc
import json
import os
import resource
import signal
import subprocess
import sys
import traceback
from contextlib import suppress
from pathlib import Path

from barc.cli import main

CHECKOUT = Path(__file__).parents[2]


class Nursery:
    def __init__(self, folder, *first_command):
        """The first command runs in the parent itself, and so loads what the others will use."""
        self._folder = folder
        self._children = []
        command = [sys.executable, "-m", __name__, *map(str, first_command)]
        self._parent = subprocess.Popen(command, cwd=CHECKOUT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        for child in self._children:
            child.send(signal.SIGKILL)
        self._parent.communicate()

    def start(self, *arguments, file_size=None):
        output = self._folder / f"output-{len(self._children)}.txt"
        pid = self.ask({"arguments": list(map(str, arguments)), "output": str(output), "file_size": file_size})
        self._children.append(Child(self, pid, output))
        return self._children[-1]

    def ask(self, order):
        print(json.dumps(order), file=self._parent.stdin, flush=True)
        return int(self._parent.stdout.readline())


class Child:
    def __init__(self, nursery, pid, output):
        self._nursery, self._pid, self._output = nursery, pid, output
        self.status = None

    def send(self, number):
        if self.status is None:  # until it is waited for, its id is nobody else's
            os.kill(self._pid, number)

    def wait(self):
        """Its exit status, and all that it printed."""
        self.status = self._nursery.ask({"wait": self._pid})
        return self.status, self._output.read_text() if self._output.exists() else ""


def _be_a_child(arguments, output, file_size):
    status = 1
    try:
        signal.alarm(240)  # so that a hang fails the test
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job is born ignoring it
        for stream in (1, 2):
            os.dup2(os.open(output, os.O_WRONLY | os.O_CREAT | os.O_APPEND), stream)
        if file_size:
            resource.setrlimit(resource.RLIMIT_FSIZE, (file_size, file_size))
        main(arguments)
    except SystemExit as end:
        status = end.code
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(status)


def _be_the_parent():
    answers = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)
    with suppress(SystemExit):
        main(sys.argv[1:])
    gc.freeze()
    for order in map(json.loads, sys.stdin):
        if "wait" in order:
            print(os.waitstatus_to_exitcode(os.waitpid(order["wait"], 0)[1]), file=answers)
        elif pid := os.fork():
            print(pid, file=answers)
        else:
            _be_a_child(**order)


if __name__ == "__main__":
    _be_the_parent()
