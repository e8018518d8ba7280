"""Opening the pack that a `--pack` option names."""

from pathlib import Path

from bot import resources
from bot.cli import BadInput
from bot.packs.files import PackError
from bot.packs.library import BASE
from bot.packs.pack import Pack


def open_pack(name_or_folder: str) -> Pack:
    """Open a shipped pack by its name, or a folder of knowledge files on top of the pack that it extends."""
    library = resources.library()
    try:
        if name_or_folder in library.names or not Path(name_or_folder).is_dir():
            return library.pack(name_or_folder)
        folder = Path(name_or_folder)
        return library.customised(pack_beneath(folder), resources.PackFolder(folder))
    except PackError as error:
        raise BadInput(str(error)) from None


def pack_beneath(folder: Path) -> str:
    """Name the pack that a checkout's `.github/triage/` extends, going by the name of the checkout's folder."""
    return resources.library().for_repository(folder.resolve().parent.parent.name) or BASE
