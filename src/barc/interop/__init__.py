"""barc inside other frameworks. Each adapter is thin, and loads its framework only when it is used."""
