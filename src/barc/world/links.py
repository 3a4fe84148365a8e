"""Opaque ids, and the links by which records refer to each other."""

import re
from hashlib import blake2b

PREFIXES = {"message": "msg", "event": "evt", "channel": "chan", "comment": "cmt", "calendar": "cal"}
HOSTS = {"message": "chat", "channel": "chat", "event": "calendar", "file": "drive", "folder": "drive"}
HOSTS |= {"mail": "mail", "ticket": "tickets", "page": "wiki"}
LINK = re.compile(r"https://[\w.-]+/([\w-]+)")
KEY_REFERENCE = re.compile(r"<<([^<>\n]+)>>")


def opaque_id(kind: str, seed: str) -> str:
    """An id that says nothing of when, why or by whom its record was added."""
    return f"{PREFIXES.get(kind, kind)}_{blake2b(f'{kind}/{seed}'.encode(), digest_size=5).hexdigest()}"


def link_to(domain: str, kind: str, record_id: str) -> str:
    return f"https://{HOSTS.get(kind, 'apps')}.{domain}/{record_id}"


def id_in(reference: str) -> str:
    """The id in a link, or else the reference itself."""
    link = LINK.match(reference.strip())
    return link[1] if link else reference.strip()
