import io
import zipfile

import pytest

from barc.errors import BarcError
from barc.tasks.suite import load_suite

FILE = "records: [{file: Sales/%s, by: dana, at: 2026-05-08 09:00, from_file: '%s'}]"
OUTSIDE = "leads outside"


@pytest.mark.parametrize("name", ["ledger.yaml", "records", "records/sales.yaml", "tasks", "tasks/send-rates.yaml"])
def test_a_link_out_of_the_folder_is_refused_even_once_cached(acme, tmp_path, name):
    assert len(list(load_suite(acme.path))) == 2
    (acme.path / name).symlink_to((acme.path / name).rename(tmp_path / "elsewhere"))
    with pytest.raises(BarcError, match=OUTSIDE):
        list(load_suite(acme.path))


def test_a_linked_subfolder_is_not_skipped_in_silence(acme, tmp_path):
    (acme.path / "records/more").symlink_to(tmp_path)
    assert OUTSIDE in acme.problems()


def test_a_suite_does_not_follow_a_link_to_another_world(acme, tmp_path):
    (tmp_path / "suite").mkdir()
    (tmp_path / "suite/linked").symlink_to(acme.path)
    with pytest.raises(BarcError, match=OUTSIDE):
        load_suite(tmp_path / "suite")
    assert len(load_suite(tmp_path / "suite/linked")) == 2


@pytest.mark.parametrize("path", ["../other.txt", "..\\other.txt", "{}/other.txt", "link.txt", "up/other.txt"])
def test_from_file_stays_inside(acme, tmp_path, path):
    (tmp_path / "other.txt").write_text("Not the world's.")
    (acme.path / "link.txt").symlink_to(tmp_path / "other.txt")
    (acme.path / "up").symlink_to(tmp_path)
    acme.write("records/more.yaml", FILE % ("a.txt", path.format(tmp_path)))
    assert "more.yaml:1: " in acme.problems() and OUTSIDE in acme.problems()


def test_a_tag_runs_no_code(acme, tmp_path):
    acme.write("records/more.yaml", f"records: !!python/object/apply:os.mkdir ['{tmp_path}/made']")
    assert "is not allowed" in acme.problems() and not (tmp_path / "made").exists()


@pytest.mark.parametrize("name", ["ledger.yaml", "records/sales.yaml", "tasks/send-rates.yaml", "big.txt"])
def test_a_file_over_10_mb_is_refused(acme, name):
    acme.write("records/more.yaml", FILE % ("a.txt", "big.txt"))
    acme.write("big.txt", "Small.")
    acme.write(name, b"#" * (10 * 2**20 + 1))
    assert "over 10 MB" in acme.problems()


@pytest.mark.parametrize("levels", [6, 30])
def test_an_alias_bomb_is_refused(acme, levels):
    lines = [f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(levels)]
    acme.write("records/more.yaml", "\n".join(["a0: &a0 x", *lines]))
    assert "aliases expand" in acme.problems()


@pytest.mark.parametrize("name", ["a.zip", "a.xlsx", "a.docx"])
def test_a_zip_bomb_is_refused(acme, name):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("zeros.txt", bytes(21_000_000))
    acme.write(name, packed.getvalue())
    acme.write("records/more.yaml", FILE % (name, name))
    assert "over 20 MB" in acme.problems()
