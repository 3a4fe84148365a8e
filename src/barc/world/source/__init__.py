"""The files that people write, and how they become a world."""
