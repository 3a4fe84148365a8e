"""OpenAI's SDK walks each request against its declared types, at more cost than all the rest of sending it.

History and tools are plain JSON already, so they go in `extra_body`, which is sent as it is.
"""

from typing import Any

LONG_FIELDS = ("messages", "input", "tools")


def send_as_is(endpoint: Any) -> None:
    create = endpoint.create

    def create_as_is(**fields: Any) -> Any:
        long = {name: fields[name] for name in LONG_FIELDS if isinstance(fields.get(name), list)}
        return create(**fields | {name: [] for name in long} | {"extra_body": long | (fields.get("extra_body") or {})})

    endpoint.create = create_as_is
