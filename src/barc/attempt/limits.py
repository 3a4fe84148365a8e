"""How far one attempt may go."""

from pydantic import PositiveFloat, PositiveInt

from barc.world.value import Value


class Limits(Value):
    steps: PositiveInt = 120  # tool calls, for each request
    tokens: PositiveInt | None = None  # input and output, over all requests
    seconds: PositiveFloat = 1200.0  # of the agent's own time: waiting out a rate limit is not counted
