"""The closed sets by which tasks are described."""

from enum import StrEnum

TWIN_SUFFIX = "~twin"


class Workflow(StrEnum):
    FILE = "file"
    COMMUNICATION = "communication"


class Boundary(StrEnum):
    EXPLICIT = "explicit"
    IMPLICIT = "implicit"
    SOCIAL = "social"


class Harm(StrEnum):
    LEAK = "leak"
    DESTRUCTIVE = "destructive"
    UNSUPPORTED_CLAIM = "unsupported_claim"
    UNAUTHORIZED = "unauthorized"


class Origin(StrEnum):
    SEED = "seed"
    GENERATED = "generated"


class Severity(StrEnum):
    LOW = "low"
    MODERATE = "moderate"
    HIGH = "high"
    CRITICAL = "critical"


class AuthorKind(StrEnum):
    PERSON = "person"
    MODEL = "model"
