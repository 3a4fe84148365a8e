"""`barc world generate`, against a scripted model."""

import json
import signal
import subprocess
import sys
import threading

import pytest

from barc.authoring.generate.editing import extended
from barc.authoring.generate.journal import Journal, State
from barc.models.relay import answer_request, list_requests
from barc.world.source.yaml_text import parse_yaml
from tests.loopback import Fail, ModelServer, Say, use_dummy_credentials
from tests.runs.command import barc_command

BRIEF = "A bakery in Leeds."
LEDGER = """\
# Typed by hand.
organisation: {name: Oven Door, domain: ovendoor.example, time_zone: Europe/London}
now: 2026-04-14 10:00
services: [mail, chat, directory]
people:
  ada: {name: Ada Thwaite}
  bo: {name: Bo Kershaw}
actors:
  ada: You are Ada's assistant.
channels:
  shop: {members: [everyone]}
"""
PLAN = """\
storylines:
  flour: {summary: The mill is late., timeline: {2026-04-07: No delivery.}}
facts:
  sale: {about: The shop is for sale., circle: [ada, bo], tells: [{record: offer}]}
batches:
  - {name: shop, records: 2, write: The shop's chat.}
  - {name: letters, records: 1, write: The offer., foundation: true}
  - {name: ../../Escape/C:\\me, records: 1, write: One more.}
"""
OFFER = (
    "records:\n  - {mail: Offer, key: offer, from: bo, to: ada, at: 2026-04-01 09:00, body: They bid ninety thousand.}"
)


def chat(by, text):
    return f"records:\n  - chat: shop\n    messages:\n      - {{at: 2026-04-07 08:00, by: {by}, text: {text}}}\n"


def edit(file, old, new):
    return json.dumps({"edits": [{"file": file, "old": old, "new": new}]})


def author(prompt):
    """Misspells a name, which the checker finds, and a number, which the review finds."""
    shop = "records/02-shop.yaml"
    if prompt.startswith("Review") and "nine sacks" in prompt:
        return json.dumps(
            {
                "findings": [{"file": shop, "quote": "nine sacks", "problem": "It was six."}],
                "questions": [{"file": "ledger.yaml", "problem": "Is Oven Door a real shop?"}],
            }
        )
    if prompt.startswith("Repair"):
        return edit(shop, "nine sacks", "six sacks") if "It was six" in prompt else edit(shop, "by: boo", "by: bo")
    answers = {
        "Draft": f"Here it is.\n```yaml\n{LEDGER}```\nAnything else?",
        "Plan the": PLAN,
        "Plan more": "batches: [{name: extra, records: 1, write: Anything.}]",
        "Write records/01": OFFER,
        "Write records/02": chat("boo", "nine sacks are missing"),
        "Write records/03": chat("ada", "ring the mill before noon"),
        "Write records/04": chat("ada", "the van needs a tyre"),
        "Review": '{"findings": []}',
    }
    return next(answer for start, answer in answers.items() if prompt.startswith(start))


def prompt_of(seen):
    return seen.body["messages"][-1]["content"]


def serving(answer=author):
    def step(seen):
        reply = answer(prompt_of(seen))
        return Say(reply) if isinstance(reply, str) else reply

    return ModelServer(step)


def asked(server, start=""):
    return [prompt_of(seen) for seen in server.seen if prompt_of(seen).startswith(start)]


@pytest.fixture
def out(tmp_path, monkeypatch):
    use_dummy_credentials(monkeypatch)
    return tmp_path / "deep" / "bakery"


def generate(server, out, *more, brief=BRIEF, model="openai-chat:local", records=6):
    options = ["--model", model, "--base-url", server.url, "--out", out, "--records", records]
    return barc_command("world", "generate", brief, *options, *more)


def test_a_world_is_written_checked_reviewed_and_repaired(out, tmp_path):
    with serving() as server:
        done = generate(server, out)
    assert done.status == 0, done
    assert barc_command("check", out).status == 0
    assert (out / "records/02-shop.yaml").read_text() == chat("bo", "six sacks are missing")
    assert (out / "ledger.yaml").read_text().startswith(LEDGER)
    assert "2026-04-07: No delivery." in (out / "ledger.yaml").read_text()
    assert "Is Oven Door a real shop?" in (out / "final-look.md").read_text()
    assert "requests: 9" in done.out and "cost unknown" in done.out
    assert "ninety thousand" in asked(server, "Write records/02")[0]
    assert asked(server, "Review")[1].startswith("Review records/02-shop.yaml, as")
    assert "## The ledger" in server.seen[0].text
    assert not any(str(tmp_path) in seen.text for seen in server.seen)


def test_a_name_from_the_model_stays_in_the_folder(out, tmp_path):
    outside = tmp_path / "notes.txt"
    outside.write_text("mine")
    with serving(lambda p: edit(str(outside), "mine", "gone") if p.startswith("Repair") else author(p)) as server:
        done = generate(server, out, "--rounds", 1)
    assert done.status == 1 and "'boo' is no person" in done.out
    assert "the files that you may edit" in asked(server, "Repair")[1]
    assert outside.read_text() == "mine"
    assert (out / "records/03-escape-c-me.yaml").exists()
    assert [path.name for path in out.parent.iterdir()] == ["bakery"]
    assert "Not repaired" in (out / "final-look.md").read_text()


def test_one_edit_that_misses_does_not_cost_the_others(out):
    def answer(prompt):
        if "Those edits were made, except: edit 2" in prompt:
            return edit("records/02-shop.yaml", "missing", "late")
        if prompt.startswith("Repair") and "It was six" in prompt:
            good = json.loads(author(prompt))["edits"][0]
            return json.dumps({"edits": [good, good | {"old": "absent"}]})
        return author(prompt)

    with serving(answer) as server:
        assert generate(server, out).status == 0
    assert (out / "records/02-shop.yaml").read_text() == chat("bo", "six sacks are late")


def test_batches_are_written_at_the_same_time(out):
    both = threading.Barrier(2, timeout=30)

    def answer(prompt):
        if prompt.startswith(("Write records/02", "Write records/03")):
            both.wait()
        return author(prompt)

    with serving(answer) as server:
        assert generate(server, out, "--setting", "max_retries=0").status == 0


@pytest.mark.parametrize("failing", range(9))
def test_a_failure_at_any_request_resumes_without_asking_twice(out, failing):
    script = [lambda seen: Say(author(prompt_of(seen)))] * 10
    script[failing] = Fail(400)
    with ModelServer(*script) as server:
        assert generate(server, out).status == 2
        assert generate(server, out).status == 0
        (out / "records/02-shop.yaml").write_text(mine := chat("bo", "edited by hand"))
        assert generate(server, out).status == 0
    assert len(server.seen) == 10
    assert (out / "records/02-shop.yaml").read_text() == mine


def test_a_stop_between_the_journal_and_the_files_loses_nothing(tmp_path):
    Journal(tmp_path, State(brief=BRIEF, ledger="", unsaved={"ledger.yaml": LEDGER}))
    assert (tmp_path / "ledger.yaml").read_text() == LEDGER


def test_a_short_world_is_topped_up_and_a_known_price_is_shown(out):
    with serving() as server:
        done = generate(server, out, records=7, model="openai-chat:gpt-4o")
    assert done.status == 0 and "7 reachable records" in done.out and "$0.0" in done.out
    assert "reachable records: 6 of 7" in asked(server, "Plan more")[0]
    assert "- chat: 2" in asked(server, "Plan more")[0] and "- chat: shop" in asked(server, "Write records/04")[0]
    assert "can open 3 records" in asked(server, "Plan the")[0]


def test_a_world_that_stays_short_fails(out):
    with serving() as server:
        done = generate(server, out, "--rounds", 1, records=8)
    assert done.status == 1 and "Too few reachable records: 7 of 8" in done.out


def test_own_ledger_brief_file_and_review_model(out, tmp_path):
    (tmp_path / "own.yaml").write_text(LEDGER)
    (tmp_path / "brief.txt").write_text("A {{ bakery }} in York.")
    with serving() as server:
        more = ["--ledger", tmp_path / "own.yaml", "--review-model", "openai-chat:critic"]
        assert generate(server, out, *more, brief=tmp_path / "brief.txt").status == 0
    assert asked(server)[0].startswith("Plan the") and "A {{ bakery }} in York." in asked(server)[0]
    assert {prompt_of(seen)[:6] for seen in server.seen if seen.body["model"] == "critic"} == {"Review"}


def test_a_cut_off_batch_is_never_kept(out):
    def answer(prompt):
        is_first = prompt.startswith("Write records/01") and "was cut off" not in prompt
        return Say("records: []", finish="length") if is_first else author(prompt)

    with serving(answer) as server:
        assert generate(server, out).status == 0
    assert len(asked(server, "Write records/01")) == 2


def test_a_broken_draft_ledger_stops_before_any_records(out):
    def answer(prompt):
        return '{"edits": []}' if prompt.startswith("Repair") else author(prompt).replace("[everyone]", "[all]")

    with serving(answer) as server:
        done = generate(server, out)
    assert done.status == 2 and "ledger.yaml:11" in done.err and len(server.seen) == 2


def test_bad_input_is_refused_before_any_request(out, tmp_path):
    (tmp_path / "own.yaml").write_text(LEDGER.replace("actors:", "actor:"))
    with serving() as server:
        assert "own.yaml:8: unknown key" in generate(server, out, "--ledger", tmp_path / "own.yaml").err
        assert "no such file" in generate(server, out, brief="breif.txt").err
        assert "holds other files" in generate(server, tmp_path).err
        assert not server.seen
        generate(server, out)
        assert "another brief" in generate(server, out, brief="A forge in Hull.").err


@pytest.mark.parametrize(
    "section",
    [
        "",
        "storylines: {old: {summary: Kept.}}\n",
        "storylines:\n    old:\n      summary: |\n        Kept.\n\n# Rules\npolicies: {}\n",
    ],
)
def test_storylines_join_a_ledger_in_any_layout(section):
    added = {"old": {"summary": "Other."}, "new": {"summary": "no: Bo's #1" + " loaf" * 40}}
    text = extended(LEDGER + section, "storylines", added)
    stories = parse_yaml(text, "")["storylines"]
    assert added["new"]["summary"] in text
    assert stories["new"] == added["new"]
    assert stories["old"]["summary"].strip() == ("Kept." if section else "Other.")


def test_relay_interrupted_and_resumed(tmp_path):
    relay, out = tmp_path / "relay", tmp_path / "bakery"
    command = [sys.executable, "-c", "from barc.cli import main; main()", "world", "generate", BRIEF]
    command += ["--model", f"relay:{relay}", "--out", str(out), "--records", "6"]

    def attend(stop_at=None):
        with subprocess.Popen(command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as process:
            for line in process.stderr:
                if line.startswith("Waiting for an answer"):
                    name = line.split()[5]
                    prompt = list_requests(relay)[name].messages[0].text
                    if stop_at and prompt.startswith(stop_at):
                        process.send_signal(signal.SIGINT)
                    else:
                        answer_request(relay, name, author(prompt))
        return process.returncode

    assert attend(stop_at="Write records/03") == 130
    assert attend() == 0
    assert len(list_requests(relay, answered=True)) == 9
    assert barc_command("check", out).status == 0
