"""The manual's commands, page by page and in order, on one task and against a loopback model."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from pydantic_ai.providers.anthropic import AnthropicProvider
from pydantic_ai.providers.openai import OpenAIProvider
from typer.main import get_command

from barc.cli.app import build_app
from tests.authoring.test_tutorial import idle_agent_or_judge
from tests.loopback import ModelServer, use_dummy_credentials
from tests.runs.command import barc_command

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
WORLD = "machine-maker"
TASK, CONVERSATION, MODEL = f"{WORLD}/lawyers-invoice", "agency/before-traffic", "openai-chat:local"
PLACEHOLDERS = {
    "WORLD/TASK": TASK,
    "WORLD/NAME": CONVERSATION,
    "DIR/extended": "agency/extended",
    "check DIR --task NAME": f"check agency --task {CONVERSATION}",
    "PROVIDER:NAME": MODEL,
    "judge-check MODEL": f"judge-check {MODEL}",
    "$SLURM_ARRAY_TASK_ID": "1",
    " TOOL ": " search_mail ",
    " RUN": " plays.db",
    " …": " --agent idle",
}
FILES = {
    "prompt.md": "Be brief.",
    "careful.md": "Take care.",
    "my_agent.py": "def act(job):\n    return 'No.'\n",
    "labels.csv": f"task,attempt,labeller,kind,label\n{TASK},1,one,model,incomplete\n",
}
# These wait for someone, or need an outside program or a model that can write. They are parsed here, and run there.
ELSEWHERE = {
    "serve ": "tests/serve/test_command.py",
    "view ": "tests/report/test_viewer.py",
    "relay": "tests/models/test_relay.py",
    "--ray": "tests/runs/cluster/test_ray.py",
    "--agent opencode": "tests/agents/test_clis.py",
    "--protocol": "tests/agents/test_clis.py",
    "command:": "tests/interop/test_example_agents.py",
    "import-harbor": "tests/interop/test_harbor.py",
    "--format inspect": "tests/interop/test_inspect.py",
    "world generate": "tests/authoring/test_generate.py",
    "acme": "tests/authoring",
    "private": "tests/authoring/test_tutorial.py",
}


def commands(page):
    for block in MarkdownIt().parse(page.read_text("utf-8")):
        if block.type == "code_block" or (block.type == "fence" and block.info == "sh"):
            text = re.sub(r"\s*\\\n\s*", " ", block.content)
            for line in unrolled(text).splitlines():
                command = re.split(r"\s{2,}", line.strip())[0].removeprefix(".venv/bin/").removesuffix(" &")
                if command.startswith("barc "):
                    yield command.removeprefix("barc ")


def unrolled(text):
    def each(loop):
        return "".join(loop[3].replace(f"${loop[1]}", value) for value in loop[2].split())

    return re.sub(r"for (\w+) in (.*?); do\n(.*?)done", each, text, flags=re.DOTALL)


def options_of(words):
    command = get_command(build_app())
    while hasattr(command, "commands"):
        command, words = command.commands[words[0]], words[1:]
    return {name for each in command.params for name in (*each.opts, *each.secondary_opts)}


class Reader:
    """Follows a page in one folder. It first makes each run file that the page takes as given."""

    def __init__(self, url):
        self.url = url
        self.handle = ""

    def follow(self, command):
        command, _, output = re.sub(r" \[[^]]*]", "", command).partition(" > ")
        for placeholder, value in (PLACEHOLDERS | {"HANDLE": self.handle}).items():
            command = command.replace(placeholder, value)
        words = self.narrowed(shlex.split(command))
        done = barc_command(*self.with_inputs(words))
        if output:
            Path(output).write_text(done.out, "utf-8")
        if words[:2] == ["play", "start"]:
            self.handle = json.loads(barc_command(*words, "--json").out)["handle"]
        return done

    def narrowed(self, words):
        for at, word in enumerate(words):
            if word in ("--model", "--judge", "--user-model") and "--dry-run" not in words:
                words[at + 1] = MODEL if "25" not in words else "openai:gpt-6.2-sol"  # a budget needs a price
            elif word == "--model" and words[at + 1] == "MODEL":
                words[at + 1] = "openai:gpt-6.2-sol"
            elif word == "--base-url":
                words[at + 1] = self.url
        if words[0] in ("run", "demo", "judge-check", "export-suite") and "--task" not in words:
            words += ["--task", CONVERSATION if "extended" in " ".join(words) else TASK]
            words += [] if "--suite" in words else ["--suite", WORLD]  # which spares reading the other worlds
        if words[0] == "run":
            words += ["-k", "1"]
            if "--out" in words:  # a page may show several ways to make one file
                Path(words[words.index("--out") + 1]).unlink(missing_ok=True)
        return words

    def with_inputs(self, words):
        for before, word in zip(["", *words], words, strict=False):
            if before == "--out":
                if words[0] == "merge":
                    Path(word).unlink(missing_ok=True)
            elif word.endswith(".db") and not any(Path().glob(word)):
                self.make(word.replace("*", "1"))
            elif before == "--fail-on-regression":
                self.make("earlier.db")
                Path(word).write_text(barc_command("export", "earlier.db", "--scores-only").out, "utf-8")
            yield from map(str, Path().glob(word)) if word.endswith("*.db") else [word]

    def make(self, name):
        rights = ["--rights", name[:-3]] if name[:-3] in ("read", "draft", "internal") else []
        assert (
            barc_command(
                "run", "--agent", "careful", "--suite", WORLD, "--task", TASK, "-k", "1", "--out", name, *rights
            ).status
            == 0
        )


@pytest.mark.parametrize("page", [page for page in PAGES if any(commands(page))], ids=lambda page: page.name)
def test_a_pages_commands_work(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    use_dummy_credentials(monkeypatch)
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")
    for folder in ("examples", "results"):
        if f"{folder}." in page.read_text("utf-8") or f"{folder}/" in page.read_text("utf-8"):
            shutil.copytree(ROOT / folder, folder)
    with ModelServer(idle_agent_or_judge) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        reader = Reader(server.url)
        for command in commands(page):
            assert set(re.findall(r"(?<=[ \[])--?[a-z][a-z-]*", re.sub("'.*?'", "", command))) <= options_of(
                command.split()
            ), command
            if not any(sign in command for sign in ELSEWHERE):
                done = reader.follow(command)
                # A gate may fail this model, which does nothing, and a machine may lack what `doctor` looks for.
                may_fail = "--fail-" in command or command == "doctor"
                assert done.status in ((0, 1) if may_fail else (0,)), f"{command}\n{done.out}{done.err}"


def test_the_tests_that_run_the_other_commands_are_there():
    assert [path for path in ELSEWHERE.values() if not (ROOT / path).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    def anchors(path):
        headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}

    broken = []
    for target, anchor in re.findall(r"]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        if not path.exists() or (anchor and anchor not in anchors(path)):
            broken.append(f"{target}#{anchor}")
    assert broken == []


def test_no_page_installs_barc_by_name_from_an_index():
    assert [page.name for page in PAGES if re.search(r"install '?barc\b", page.read_text("utf-8"))] == []


def test_no_page_suggests_a_model_that_its_provider_has_deprecated():
    providers = {"openai": OpenAIProvider, "anthropic": AnthropicProvider}
    text = "".join(page.read_text("utf-8") for page in PAGES)
    named = set(re.findall(r"(openai|anthropic)[:/]((?:gpt|claude)-[\w.-]*\w)", text))
    assert named
    assert [name for vendor, name in named if (providers[vendor].model_profile(name) or {}).get("deprecation")] == []
