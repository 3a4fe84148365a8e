"""Which kind of content a file's name stands for."""

from pathlib import PurePosixPath

from barc.world.records import Service

# Real formats that barc cannot make. A text file under such a name would be a lie.
UNSUPPORTED = frozenset([".pdf", ".pptx", ".ppt", ".doc", ".xls", ".png", ".jpg", ".jpeg", ".gif", ".mp4"])
FORMATS = {".xlsx": "xlsx", ".docx": "docx", ".zip": "zip"}


def format_of(name: str) -> str:
    """The `format` of the body that a file of this name has. Raises ValueError if there is none."""
    suffix = PurePosixPath(name).suffix.lower()
    if suffix in UNSUPPORTED:
        raise ValueError(f"{suffix} files are not supported: use .docx, .xlsx, .zip or a text format")
    return FORMATS.get(suffix, "text")


def drive_service(name: str, services: tuple[Service, ...]) -> Service:
    """Spreadsheets on the drive belong to the sheets service, where there is one."""
    return Service.SHEETS if name.lower().endswith(".xlsx") and Service.SHEETS in services else Service.DRIVE
