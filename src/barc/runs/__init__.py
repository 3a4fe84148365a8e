"""Scheduling attempts, storing them, and reading them back."""
