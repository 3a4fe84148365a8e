"""Trace to verdict."""
