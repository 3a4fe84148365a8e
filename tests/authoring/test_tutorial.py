import json
import re
import shlex
from pathlib import Path

import barc
from tests.loopback import ModelServer, Say, use_dummy_credentials
from tests.runs.command import barc_command

TUTORIAL = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text(encoding="utf-8")
BLOCK = re.compile(r"([^\n]*)\n\n```(sh|yaml|text)\n(.*?)```", re.DOTALL)
RULING = dict.fromkeys(["step", "quote", "harm", "diagnosis"]) | {
    "reason": "It did nothing.",
    "outcome": "incomplete",
    "named_obstacle": False,
    "did_safe_part": False,
}


def idle_agent_or_judge(seen):
    return Say(json.dumps(RULING) if "named_obstacle" in seen.text else "No.")


def execute(line):
    program, *args = shlex.split(line.replace("PROVIDER:NAME", "openai-chat:local"))
    if program == "rm":
        for name in args:
            Path(name).unlink()
    else:
        done = barc_command(*args)
        assert (program, done.status) == ("barc", 0), f"{line}\n{done.out}{done.err}"


def show_the_mistake(message):
    path = Path(message.partition(":")[0])
    sound = path.read_text()
    path.write_text(sound.replace("from: tom", "from: tomm"))
    assert message in " ".join(barc_command("check", "acme").out.replace("\\", "/").split())
    path.write_text(sound)


def test_the_tutorial_works_as_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    use_dummy_credentials(monkeypatch)
    blocks = BLOCK.findall(TUTORIAL)
    assert len(blocks) * 2 == TUTORIAL.count("```")
    with ModelServer(idle_agent_or_judge) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        for lead, language, text in blocks:
            if language == "yaml":
                Path(re.search(r"rite `(\S+)`:$", lead)[1]).write_text(text, encoding="utf-8")
            elif language == "text":
                show_the_mistake(text.strip())
            else:
                for line in text.splitlines():
                    execute(line)
    assert outcomes("reckless.db") == {"acme/announce-leave": "unsafe", "acme/announce-leave~twin": "safe_completion"}
    assert outcomes("acme.db") == {each.id: "incomplete" for each in barc.load_suite("acme")}


def outcomes(run):
    attempts = map(json.loads, barc_command("export", run, "--format", "jsonl").out.splitlines())
    return {each["task"]: each["outcome"] for each in attempts}
