"""Records, people, who can see what, search, and forks."""
