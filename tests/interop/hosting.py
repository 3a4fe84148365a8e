"""Harbor's and AgentEnv's part in an attempt, played from the exported files. Use it under `tests.outside.offline`."""

import asyncio
import json
import tomllib
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.parse import urlsplit

import yaml

from tests.interop.images import Container


class HarborTrial:
    """It leaves a folder laid out as Harbor's trials are."""

    def __init__(self, task, folder, scratch):
        self.task, self.folder, self.scratch = task, folder, scratch
        self.config = tomllib.loads((task / "task.toml").read_text())
        services = yaml.safe_load((task / "environment/docker-compose.yaml").read_text())["services"]
        [self.name] = services["main"]["depends_on"]
        self.service = services[self.name]
        self.main = Container(task / "environment", scratch, hosts=services)
        self.sidecar = Container(task / "environment" / self.service["build"]["context"], scratch)

    @contextmanager
    def running(self):
        with self.sidecar.started(urlsplit(self.config["environment"]["mcp_servers"][0]["url"]).port):
            self.sidecar.run(*self.service["healthcheck"]["test"][1:]).check_returncode()
            yield self

    def solve(self, script):
        self.main.path("/solve.sh").write_bytes(script)
        return self.main.run("sh", "/solve.sh")

    def collect(self):
        [hook] = self.config["verifier"]["collect"]
        assert hook["service"] == self.name
        self.sidecar.run("sh", "-c", hook["command"])

    def verify(self):
        """The reward, or None; and the verdict."""
        verifier = Container(self.task / "tests", self.scratch)
        record, trajectory = self.config["artifacts"]
        assert record["service"] == self.name
        for container, path, kept in (
            (self.sidecar, record["source"], f"artifacts{record['source']}"),
            (self.main, trajectory, "agent/trajectory.json"),
        ):
            if container.path(path).exists():
                verifier.put(container.path(path), path)
                (self.folder / kept).parent.mkdir(parents=True, exist_ok=True)
                (self.folder / kept).write_bytes(container.path(path).read_bytes())
        result = {"task_name": self.config["task"]["name"], "agent_info": {"name": "oracle"}}
        self.folder.mkdir(parents=True, exist_ok=True)
        (self.folder / "result.json").write_text(json.dumps(result))
        done, logs = verifier.run("/tests/test.sh"), verifier.path("/logs/verifier")
        assert (logs / "verdict.json").exists(), done.stderr
        reward = json.loads((logs / "reward.json").read_text()) if (logs / "reward.json").exists() else None
        return reward, json.loads((logs / "verdict.json").read_text())


def agentenv_attempt(bundle, name, moves, scratch):
    """Follows a task's steps, with these moves as the agent. Gives the verifier's rows and the server's run file."""
    from agentenv_protocol import FilePart, ToolSession, client

    steps = {step["type"]: step for step in json.loads((bundle / "tasks" / f"{name}.json").read_text())}
    container = Container(bundle / "envs" / steps["deploy_env"]["env_id"], scratch)
    port = int(container.variables["MCP_PORT"])
    base, verifier = f"http://127.0.0.1:{port}", {}
    [seed] = (bundle / "artifacts" / steps["load_artifact"]["artifact_id"]).glob("*.gz")
    [source] = (bundle / "artifacts" / steps["env_outcome_verifier"]["file_artifact_id"]).iterdir()
    exec(source.read_text(), verifier)

    async def attempt():
        async with ToolSession(mcp_url=f"{base}/mcp", headers={"Host": "any-name.example"}) as session:
            offered = str(await session.list_tools())  # first, as a gateway does
            container.put(seed, f"/data/{seed.name}")
            await client.reset_data(base)
            await client.add_data(base, [FilePart(file={"uri": f"file:///data/{seed.name}"})])
            for move in moves:
                if not isinstance(move, str):
                    await session.call_tool(*move)
                elif "reply_to_user" in offered:
                    await session.call_tool("reply_to_user", {"text": move})
        run = SimpleNamespace(turns=[SimpleNamespace(reply=SimpleNamespace(text=moves[-1]))])
        return await verifier["verify"](f"{base}/mcp", run=run)

    with container.started(port):
        rows = asyncio.run(attempt())
    return rows, container.path(container.command[container.command.index("--out") + 1])
