"""The task format, twins and suites."""
