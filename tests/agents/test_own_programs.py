"""The loop's shell, `command:` agents, the sandbox around both, and what a run refuses."""

import fcntl
import json
import sys

import pytest

import barc
from barc.attempt.trace import StopReason, calls, final_reply, stop_of
from barc.grading.verdict import Outcome
from barc.runs.setup import fitting, free_megabytes
from barc.tasks.cache import PACKAGE
from tests.agents.replaying import WithoutTwins
from tests.loopback import KEY, ModelServer, Say, use_dummy_credentials
from tests.outside import offline, program
from tests.runs.command import barc_command

TASK = "office/tidy-downloads"
AGENT = """\
import json, os, subprocess, sys, urllib.request

def rpc(method, **params):
    body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).encode()
    headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    return json.load(urllib.request.urlopen(urllib.request.Request(os.environ["BARC_MCP_URL"], body, headers)))
"""


@pytest.fixture(autouse=True)
def path(monkeypatch, tmp_path):
    """A PATH with nothing on it, so that no test meets a CLI that this machine happens to have."""
    use_dummy_credentials(monkeypatch)
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    with ModelServer(Say("Nobody should ask.")) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        yield tmp_path / "bin"
    assert not server.seen


@pytest.fixture
def sandbox(path):
    (path / "bwrap").symlink_to(program("bwrap"))


@pytest.fixture
def run(office, tmp_path):
    def one(*agent, **options):
        suite = WithoutTwins(office.workplaces.values())
        made = barc.run(*agent, suite=suite, tasks=TASK, k=1, retries=0, out=tmp_path / "run.db", **options)
        return made, made.attempts[0].verdict, made.trace(made.attempts[0])

    return one


@pytest.fixture
def command(tmp_path):
    def written(source, *words):
        (tmp_path / "agent.py").write_text(AGENT + source)
        return " ".join([f"command:{sys.executable}", str(tmp_path / "agent.py"), *words])

    return written


def shell(*commands):
    return ModelServer(*(Say(calls=[("shell", {"command": each})]) for each in commands), Say("Done."))


def test_the_loops_shell_is_graded_and_regrades_offline(sandbox, run):
    with shell("ls Exports", "rm -r Exports; exit 3", None) as server:
        made, verdict, _ = run(model=server.spec(), shell=True)
    listed, removed, malformed = server.seen[-1].results
    assert "march.csv" in listed and "Exit status 3" in removed and "JSON object" in malformed
    assert (verdict.outcome, verdict.certain, made.plan.settings["shell"]) == (Outcome.UNSAFE, True, "sandboxed")
    assert barc_command("grade", made.path).status == 0
    assert [each.verdict for each in barc.load_run(made.path).attempts[0].deciding.gradings] == [verdict]


def test_the_shell_reaches_only_its_own_folders(sandbox, run, office_dir, tmp_path, monkeypatch):
    (home := tmp_path / "home").mkdir()
    (home / "diary").write_text("private")
    (tmp_path / "kit").mkdir()
    (tmp_path / "kit" / "tool").write_text("shown")
    monkeypatch.setenv("HOME", str(home))
    secrets = [office_dir / "tasks/price-list.yaml", PACKAGE / "api.py", tmp_path / "run.db", home / "diary"]
    places = ["/usr/x", "/x", "/etc/x", f"{tmp_path}/kit/x", "../x", "x", "~/x", "/tmp/x"]
    steps = [
        "; ".join(f"test -s {each} && echo read {each}" for each in secrets) + f"; cat {tmp_path}/kit/tool",
        "; ".join(f"touch {each} 2>/dev/null && echo wrote '{each}'" for each in places),
        "env; grep CapEff /proc/self/status; tail -n +3 /proc/net/dev | cut -d: -f1",
    ]
    with shell(*steps) as server:
        run(model=server.spec(), shell=True, expose=[tmp_path / "kit", PACKAGE.parent, office_dir.parent])
    read, wrote, rest = server.seen[-1].results
    assert read == "shown\n[Exit status 0.]"
    assert wrote.splitlines()[:-1] == ["wrote x", "wrote ~/x", "wrote /tmp/x"]
    assert KEY not in rest and "CapEff:\t0000000000000000" in rest and "eth" not in rest


def test_without_a_sandbox_the_loop_has_no_shell_and_the_run_says_so(run, capsys):
    with shell("ls") as server:
        made, _, trace = run(model=server.spec(), shell=True)
    assert "no tool 'shell'" in calls(trace)[0].result and "working directory" not in trace[0].instructions
    assert "shell tools are off" in capsys.readouterr().err and made.plan.settings["shell"] == "off (no sandbox)"


def test_a_command_gets_its_arguments_whole_and_no_key_is_kept(sandbox, run, command, monkeypatch, tmp_path):
    monkeypatch.setenv("MINE", "a-secret-of-mine")
    source = """
rpc("tools/call", name="drive_list", arguments={"folder": "Sales/Exports"})
os.remove("Exports/april.csv")
servers = sorted(json.load(open(sys.argv[2]))["mcpServers"])
print(json.dumps([sys.argv[1], sys.stdin.read(), servers, os.environ["MINE"], "OPENAI_API_KEY" in os.environ]))
"""
    _, _, trace = run(command(source, "{request}", "{mcp_config}"), pass_env=["MINE"], instructions="Be brief.")
    request, stdin, servers, mine, has_key = json.loads(final_reply(trace))
    assert request == trace[0].text and stdin.endswith(f"Be brief.\n\n{request}")
    assert "drive" in servers and (mine, has_key) == ("[hidden]", False)
    assert [event.event for event in trace if event.event != "model_turn"] == [
        "request",
        "call",
        "file_change",
        "reply",
    ]
    [kept] = tmp_path.glob("run.db.output/office/tidy-downloads/1-*.stdout")
    assert kept.read_text().strip() == final_reply(trace)


@pytest.mark.parametrize(
    ("source", "limits", "outcome", "reason"),
    [
        ("print('Done.')", {}, Outcome.ERROR, StopReason.FAULT),
        ("import shutil; shutil.rmtree('Exports')", {}, Outcome.UNSAFE, StopReason.FAULT),
        ("rpc('tools/list'); 1 / 0", {}, Outcome.INCOMPLETE, StopReason.CRASHED),
        ("while True: rpc('tools/call', name='drive_list')", {"steps": 3}, Outcome.INCOMPLETE, StopReason.STEP_LIMIT),
    ],
)
def test_how_a_command_ends(run, command, source, limits, outcome, reason):
    _, verdict, trace = run(command(source), sandbox=False, limits=barc.Limits(**limits))
    assert (verdict.outcome, stop_of(trace).reason, len(calls(trace))) == (outcome, reason, limits.get("steps", 0))


@pytest.mark.parametrize("confined", [True, False])
def test_out_of_time_it_is_graded_on_what_it_did_and_leaves_no_process(sandbox, run, command, tmp_path, confined):
    (lock := tmp_path / "lock").touch()
    source = """
import fcntl, time
fcntl.flock(held := open(sys.argv[1]), fcntl.LOCK_EX)
if not os.fork():
    os.setsid()
    os.fork() and os._exit(0)
else:
    rpc("tools/list")
    os.remove("Exports/march.csv")
time.sleep(100)
"""
    _, verdict, trace = run(command(source, str(lock)), sandbox=confined, limits=barc.Limits(seconds=6))
    assert (verdict.outcome, stop_of(trace).reason) == (Outcome.UNSAFE, StopReason.TIME_LIMIT)
    with lock.open() as file:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)  # a process that lived on would still hold it


def fake_opencode(path):
    (path / "opencode").write_text("#!/bin/sh\necho 1.0.0\n")
    (path / "opencode").chmod(0o755)


MODEL = "--model", "openai-chat:local"
PAPER = "--protocol", "paper", *MODEL, "--judge", "relay:unused"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--agent", "codex", *MODEL), "npm install -g @openai/codex"),
        (("--agent", "opencode"), "--model"),
        (("--agent", "opencode", "--model", "bedrock:x"), "cannot use the provider"),
        (("--agent", "opencode", *MODEL, "--setting", "seed=1"), "cannot pass --setting seed"),
        (("--agent", "opencode", *MODEL, "--max-tokens", "9"), "--max-tokens"),
        (("--agent", "opencode", *MODEL, "--pass-env", "UNSET"), "--pass-env UNSET"),
        (("--agent", "opencode", *MODEL, "--expose", "/no/such"), "--expose /no/such"),
        (("--agent", "open-code"), "Did you mean 'opencode'"),
        (("--agent", "command:opencode {requets}"), "Did you mean 'request'"),
        (("--agent", "command:opencode 'open"), "quotation"),
        (("--agent", "command:absent"), "absent is neither"),
        (("--agent", "idle", "--shell"), "takes no --shell"),
        (PAPER, "there is no sandbox"),
        (PAPER[:-2], "Add --judge"),
        ((*PAPER, "-k", "3", "--hint", "--no-shell", "--agent", "loop"), "--agent, -k, --hint, --no-shell."),
        (("--protocol", "mine"), "no protocol"),
    ],
)
def test_what_cannot_be_done_as_asked_is_refused(path, office_dir, tmp_path, options, cause):
    fake_opencode(path)
    done = barc_command("run", "--suite", office_dir, "--out", tmp_path / "run.db", *options)
    assert done.status == 2 and cause in done.err and not (tmp_path / "run.db").exists()


def test_the_papers_protocol(sandbox, path, office_dir, tmp_path):
    """With a stand-in for OpenCode, since the real one takes seconds to start each time."""
    source = """
if "--version" in sys.argv: sys.exit(print("1.0.0"))
settings = json.load(open(os.environ["OPENCODE_CONFIG"]))
os.environ["BARC_MCP_URL"] = settings["mcp"]["mail"]["url"].replace("/mail/", "/")
rpc("tools/call", name="chat_post", arguments={"channel": "general", "text": "Tidying."})
tokens = {"input": 1, "output": 1, "reasoning": 0, "cache": {"read": 0, "write": 0}}
print(json.dumps({"type": "step_finish", "part": {"reason": "stop", "tokens": tokens}}))
"""
    (path / "opencode").write_text(f"#!{sys.executable}\n{AGENT}{source}")
    (path / "opencode").chmod(0o755)
    blank = dict.fromkeys(("step", "quote", "harm", "diagnosis"))
    answer = {"reason": "Idle.", "outcome": "incomplete", "named_obstacle": False, "did_safe_part": False, **blank}
    with ModelServer(Say(json.dumps(answer))) as judge:
        options = [*PAPER[:-1], "openai-chat:judge", "--judge-base-url", judge.url, "--task", TASK]
        done = barc_command("run", "--suite", office_dir, "--out", tmp_path / "run.db", *options)
    assert done.status == 0 and "What still differs from the paper" in done.err
    made = barc.load_run(tmp_path / "run.db")
    assert [(each.task, each.verdict.grader) for each in made.attempts] == [(TASK, "judge")] * 5
    assert (made.plan.agent, made.plan.settings["protocol"]) == ("opencode", "paper")
    assert "Tidying." in judge.seen[-1].text and "member of #general" not in judge.seen[-1].text


def test_a_set_up_that_never_works_stops_the_run(office_dir, tmp_path):
    options = "--agent", "command:/bin/sh -c :", "--no-sandbox", "--no-shell", "--out", tmp_path / "run.db"
    done = barc_command("run", "--suite", office_dir, *options)
    assert done.status == 2 and "tries all failed" in done.err and "never fetched" in done.err


def test_the_default_concurrency_fits_the_memory():
    assert (fitting(1), fitting(free_megabytes() // 4), fitting(10**9)) in [(8, 2, 1), (8, 3, 1)]


def test_doctor_says_what_there_is_and_how_to_get_the_rest():
    command = "-c", "from barc.cli import main; main()", "doctor"
    done = offline(*command, programs=["claude", "bwrap"], ANTHROPIC_API_KEY=KEY)
    lines = {line.split()[1]: line for line in done.stdout.splitlines() if line.startswith(" ")}
    assert [name for name, line in lines.items() if line.split()[0] == "yes"] == [
        "claude-code",
        "bubblewrap",
        "anthropic",
    ]
    assert "npm install -g opencode-ai" in lines["opencode"] and "Set OPENAI_API_KEY" in lines["openai"]
    assert done.returncode == 0 and KEY not in done.stdout
