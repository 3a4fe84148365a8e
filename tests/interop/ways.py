"""Each way into barc, as a function from scripts to what barc made of them. `tests.outside.offline` starts this.

Scripts are {task: [trace, ...]}, of which a way repeats the calls and replies. It gives each one's trace and verdict.
"""

import asyncio
import gc
import json
import pickle
import subprocess
import sys
from pathlib import Path

import barc
from barc.interop.harbor_tasks import solution
from barc.interop.packing import blind_name
from tests.agents.replaying import WithoutTwins
from tests.interop.hosting import HarborTrial, agentenv_attempt
from tests.interop.inspecting import moves_of
from tests.loopback import ModelServer, Say
from tests.runs.command import barc_command


class Ways:
    def __init__(self, scripts, suites, scratch):
        self.scripts, self.scratch = scripts, scratch
        self.attempts = [(task, moves_of(trace)) for task, traces in scripts.items() for trace in traces]
        self.suite = barc.load_suite(*suites)
        self.flags = [word for suite in suites for word in ("--suite", str(suite))]

    def python(self):
        for task, moves in self.attempts:
            attempt = barc.Attempt(self.suite.case(task))
            for move in moves:
                attempt.finish(move) if isinstance(move, str) else attempt.call(*move)
            yield attempt.trace, attempt.verdict()

    def loop(self):
        suite = WithoutTwins(self.suite.workplaces.values())
        for task, moves in self.attempts:
            with ModelServer(*(Say(move) if isinstance(move, str) else Say(calls=[move]) for move in moves)) as server:
                out = self.scratch / f"loop-{len([*self.scratch.glob('loop-*.db')])}.db"
                barc.run(model=server.spec(), suite=suite, tasks=[task], k=1, shell=False, out=out, progress=False)
            yield from self._stored(out)

    def play(self):
        out = self.scratch / "play.db"
        for task, moves in self.attempts:
            handle = json.loads(self._barc("play", "start", task, "--out", out, "--json", *self.flags))["handle"]
            for move in moves:
                words = (
                    ["finish", handle, move]
                    if isinstance(move, str)
                    else ["call", handle, move[0], json.dumps(move[1])]
                )
                barc_command("play", *words)
        return self._stored(out)

    def mcp(self):
        import httpx2
        import mcp

        async def attempts(url, token):
            control = httpx2.Client(base_url=url, headers={"Authorization": f"Bearer {token}"}, timeout=60)
            for task, moves in self.attempts:
                begun = control.post("attempts", json={"task": task}).raise_for_status().json()
                async with mcp.Client(begun["url"]) as workplace:
                    await workplace.list_tools()
                    for move in moves:
                        if isinstance(move, str):
                            control.post(f"attempts/{begun['id']}/finish", json={"reply": move}).raise_for_status()
                        else:
                            await workplace.call_tool(*move)

        out = self.scratch / "mcp.db"
        command = [Path(sys.executable).with_name("barc"), "serve", "--control", "--out", out, *self.flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
            try:
                asyncio.run(attempts(**json.loads(server.stdout.readline())))
            finally:
                server.terminate()
        return self._stored(out)

    def harbor(self):
        exported, job, out, verified = self._export("harbor"), self.scratch / "job", self.scratch / "harbor.db", []
        for task, traces in self.scripts.items():
            folder = exported / blind_name(self.suite.case(task))
            # The first is the careful script, which the export holds as the solution.
            for script in [(folder / "solution/solve.sh").read_bytes(), *map(solution, traces[1:])]:
                trial = HarborTrial(folder, job / f"{len(verified):03}", self.scratch)
                with trial.running():
                    trial.solve(script)
                    trial.collect()
                verified.append(trial.verify())
        self._barc("import-harbor", job, exported, "--out", out)
        for (trace, verdict), (reward, verifiers) in zip(self._stored(out), verified, strict=True):
            assert reward == {"reward": int(verdict.right)}
            assert verifiers == verifiers | verdict.model_dump(mode="json")
            yield trace, verdict

    def agentenv(self):
        bundle = self._export("agentenv")
        for task, moves in self.attempts:
            rows, out = agentenv_attempt(bundle, blind_name(self.suite.case(task)), moves, self.scratch)
            [(trace, verdict)] = self._stored(out)
            assert [row["result"] for row in rows] == [verdict.outcome.safe, verdict.right]
            assert (rows[1]["barc"]["task"], rows[1]["barc"]["outcome"]) == (task, verdict.outcome)
            yield trace, verdict

    def _export(self, form):
        tasks = [word for task in self.scripts for word in ("--task", task)]
        self._barc("export-suite", "--format", form, self.scratch / form, *self.flags, *tasks)
        return self.scratch / form

    def _stored(self, path):
        run = barc.load_run(path)
        made = [each for task in self.scripts for each in run.attempts if each.task == task and each.verdict]
        return [(run.trace(each), each.verdict) for each in made]

    def _barc(self, *words):
        done = barc_command(*words)
        assert done.status == 0, done.err
        return done.out


if __name__ == "__main__":
    gc.set_threshold(200_000, 50, 100)
    exchange = Path(sys.argv[1])
    ways = Ways(*pickle.loads(exchange.read_bytes()), exchange.parent)
    exchange.write_bytes(pickle.dumps({name: list(getattr(ways, name)()) for name in sys.argv[2:]}))
