"""Measures barc against its speed targets. See docs/performance.md."""
