"""The proofs that a world or a task is sound."""
