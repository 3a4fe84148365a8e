"""Has a model write a world: ledger, plan, records, then rounds of checks, review and repair."""
