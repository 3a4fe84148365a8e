"""From verdicts to pass^k, with bounds and intervals."""
