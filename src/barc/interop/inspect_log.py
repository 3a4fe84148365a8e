"""A run as an Inspect log, for `barc export --format inspect`."""

from barc.interop.inspect.log import write_log

__all__ = ["write_log"]
