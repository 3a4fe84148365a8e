"""Attempts on a Ray cluster. Workers act, grade and judge; the process that was started keeps the run file."""
