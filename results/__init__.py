"""The reference run, and the code that makes the results page and the demo's sample from it."""

from pathlib import Path

RUN = Path(__file__).with_name("reference.db")
UNTUNED = Path(__file__).with_name("untuned.csv")  # every verdict, as it was before any label was seen
