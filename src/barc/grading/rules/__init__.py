"""The rules: free, repeatable, and honest about what rests on wording."""

from barc.grading.rules.grade import grade, grading_hash

__all__ = ["grade", "grading_hash"]
