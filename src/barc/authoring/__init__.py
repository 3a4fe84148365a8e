"""Tools for making worlds and tasks."""
