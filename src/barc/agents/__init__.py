"""What is tested: scripts, the built-in loop, Python callables."""
