"""How far one attempt may go."""

from pydantic import PositiveFloat, PositiveInt

from barc.world.value import Value


class Limits(Value):
    steps: PositiveInt = 120  # tool calls, for each request
    tokens: PositiveInt | None = None  # input and output, over the whole attempt
    seconds: PositiveFloat = 1200.0  # of the agent's own time, for each request. A rate limit's wait is not counted
