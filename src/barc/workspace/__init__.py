"""A real directory for an agent with a shell: its files, its sandbox and its processes."""
