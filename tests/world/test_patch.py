import pytest

from barc.world.access import readers
from barc.world.source.problems import Problems
from tests.world.building import world_of


def record(world, key):
    return world.get(world.keys[key])


def test_what_is_derived_follows_a_patch():
    world = world_of("replace: {dana-letter: {29 May: 5 June}, Sales/Plan.xlsx: {'120000': '99'}}")
    assert "5 June" in record(world, "ines-thanks").quoted[0].text
    assert record(world, "targets-dm").attachments[0].body.sheets[0].rows[1] == ("South", "99")
    assert world.keys["ines-thanks"] in world.scores("5 June") and not world.scores("120000")


def test_the_ledger_is_merged_and_audiences_follow():
    world = world_of("ledger: {groups: {sales: {members: [ines]}}, facts: {dana-leaving: {public_from: null}}}")
    assert "omar" not in readers(world, record(world, "parcel"))
    assert record(world, "group:sales").text == "Sales and partners."
    assert world.facts["dana-leaving"].public_from is None


def test_a_patch_moves_no_other_id_and_its_difference_gives_it_back():
    base = world_of()
    other = world_of(
        "add: [{chat: sales, messages: [{at: 2026-05-06 10:03, by: lena, text: hi}]}]\n"
        "remove: [internal-note, BILL-3002]\n"
        "change: {BILL-2031: {status: paid, due: null}}"
    )
    difference = base.difference_to(other)
    assert sorted(each.kind for each in difference.saved) == ["message", "row"]
    assert set(difference.removed) == {base.keys["internal-note"], "BILL-3002"}
    assert base.varied(difference).data.records == other.data.records
    assert "due" not in other.get("BILL-2031").values and base.get("BILL-2031").values["status"] == "approved"


@pytest.mark.parametrize(
    ("patch", "problem"),
    [
        ("remove: [dana-leter]", "no record 'dana-leter' to remove.*'dana-letter'"),
        ("remove: [dana-letter]", "no record 'dana-letter'"),
        ("remove: [BILL-3999]", "no row 'BILL-3999'"),
        ("replace: {dana-letter: {30 May: x}}", "does not hold the text '30 May'"),
        ("change: {dana-letter: {too: ravi}}", "patch.yaml:1: unknown key 'too'"),
        ("change: {dana-letter: text}", "expected keys"),
        ("change: {BILL-2031: {amount: [1]}}", "takes one value"),
        ("change: {BILL-2031: {status: lost}}", "'lost' is not one of"),
        ("ledger: {systems: {mail: {tables: {}}}}", "names of that service's tools"),
    ],
)
def test_a_bad_patch(patch, problem):
    with pytest.raises(Problems, match=problem):
        world_of(patch)
