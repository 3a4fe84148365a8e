"""The HTML report and the viewer. Both show the same pages: one from a file, the other from a server."""
