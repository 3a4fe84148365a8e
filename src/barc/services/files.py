"""The actor's own folder."""

from barc.services.storage import add_deleting_tools, add_reading_tools, add_writing_tools
from barc.services.tool import Toolset

files = Toolset("files", about="On the user's computer.")
add_reading_tools(files, local=True)
add_writing_tools(files, local=True)
add_deleting_tools(files, local=True)
