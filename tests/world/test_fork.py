from barc.world.fork import Fork
from barc.world.world import World
from tests.world.building import world_of


def test_pitfall_26_forks_share_nothing_and_leave_the_world_as_it_was():
    world = world_of()
    stored, one, other = world.to_json(), Fork(world), Fork(world)
    ticket, sales = world.get("SUP-104"), world.get("sales")
    one.apply([ticket.but(text="zebra"), sales.but(members=("ravi",))], removed=["SUP-105"])
    assert (one.people_in("sales"), set(one.scores("zebra"))) == ({"ravi"}, {"SUP-104"})
    assert [each.id for each in one.children("SUP")] == ["SUP-104"] and not one.scores("whiteboard")
    for view in (other, world):
        assert "ravi" not in view.people_in("sales") and not view.scores("zebra") and view.get("SUP-105")
    assert world.to_json() == stored


def test_a_fork_holds_only_its_changes():
    fork = Fork(world_of())
    fork.apply(removed=["SUP-105"])
    assert fork.changes == {"SUP-105": None}
    assert fork.has_held("SUP-105") and not fork.has_held("SUP-106")


def test_groups_that_hold_each_other():
    world = world_of("ledger: {groups: {leaders: {members: [support]}}}")
    assert world.people_in("leaders") == world.people_in("support") == {"dana", "ines", "lena"}


def test_a_stored_world_comes_back_the_same():
    assert World.from_json(world_of().to_json()).data == world_of().data


def test_finding_and_scoring_only_some_agree_with_scoring_all():
    world = world_of()
    changed = Fork(world)
    changed.apply([world.get("SUP-104").but(title="The zebra")], ["SUP-105"])
    for view in (world, Fork(world), changed):
        every = view.scores("the")
        some = set(sorted(every)[::2])
        assert len(every) > 3 and view.holding("the") == every.keys()
        assert {each: every[each] for each in some}.items() <= view.scores("the", some | {"unknown"}).items()
    assert world.scores("the", set()) == {} and changed.holding("zebra") == {"SUP-104"}
