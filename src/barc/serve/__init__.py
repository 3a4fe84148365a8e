"""Attempts over MCP."""
