"""What a command's requests have cost so far."""

from barc.attempt.trace import Usage


def spent_on(requests: int, usage: Usage) -> str:
    """Requests without tokens went through a relay, and were not free."""
    tokens = usage.input_tokens + usage.output_tokens
    cost = "cost unknown" if usage.cost is None or (requests and not tokens) else f"${usage.cost:.2f}"
    return ", ".join([f"requests: {requests}", *([f"tokens: {tokens:,}"] if tokens else []), cost])
