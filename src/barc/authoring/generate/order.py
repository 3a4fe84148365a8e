"""What the user asks for."""

from barc.checks.sizes import Sizes
from barc.world.value import Value

MOST_PER_ACTOR = 300


class Order(Value):
    brief: str
    ledger: str = ""  # the text of the user's own
    records: int
    rounds: int

    @property
    def written(self) -> int:
        return self.records // 2

    @property
    def per_actor(self) -> int:
        return min(self.records // 3, MOST_PER_ACTOR)

    def shortfalls(self, sizes: Sizes) -> list[str]:
        counts = [
            ("reachable records", sizes.records, self.records),
            ("written records", sizes.written, self.written),
            *((f"records that {actor} can open", count, self.per_actor) for actor, count in sizes.per_actor.items()),
        ]
        return [f"{what}: {count} of {wanted}" for what, count, wanted in counts if count < wanted]
