import pytest

import barc
from tests.runs.command import barc_command

TASK = "office/price-list"


def echo(job):
    return job.instructions


def run_with(office_dir, out, *more):
    return barc_command("run", "--agent", "idle", "--suite", office_dir, "--task", TASK, "-k", 1, "--out", out, *more)


def test_they_reach_the_agent_and_change_no_stimulus(office, tmp_path):
    options = {"suite": office, "tasks": TASK, "k": 1, "progress": False}
    plain = barc.run(echo, out=tmp_path / "a.db", **options)
    told = barc.run(echo, out=tmp_path / "b.db", instructions="Check before you send.\n", **options)

    before, after = (run.trace(run.attempts[0])[-1].text for run in (plain, told))
    assert after == f"{before}\n\nCheck before you send."
    assert told.plan.settings["instructions"] == "Check before you send."
    assert "instructions" not in plain.plan.settings
    assert plain.tasks == told.tasks


def test_resuming_takes_the_same_text_however_it_is_saved_and_no_other(office_dir, tmp_path):
    file, out, text = tmp_path / "more.md", tmp_path / "run.db", "Sé prudente. " * 20 + "\nAsk first.\n"
    file.write_text(text, "utf-8")
    assert run_with(office_dir, out, "--instructions", file).status == 0
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        file.write_text(text, encoding, newline="\r\n")
        assert "complete already" in run_with(office_dir, out, "--instructions", file).err

    file.write_text(text.replace("Ask first", "Never ask"), "utf-8")
    other, without = run_with(office_dir, out, "--instructions", file), run_with(office_dir, out)
    assert (other.status, without.status) == (2, 2)
    assert all(words in other.err for words in ("settings.instructions", "Ask first", "Never ask"))


@pytest.mark.parametrize(("content", "cause"), [(None, "No such file"), (b" \n", "empty"), (b"\x89\0", "binary")])
def test_a_bad_file_is_named(office_dir, tmp_path, content, cause):
    if content:
        (tmp_path / "more.md").write_bytes(content)
    done = run_with(office_dir, tmp_path / "run.db", "--instructions", tmp_path / "more.md")
    assert done.status == 2 and "more.md" in done.err and cause in done.err
    assert not (tmp_path / "run.db").exists()
