"""Finding the shipped packs and templates, which are inside the package in a wheel and beside it in a checkout."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from jinja2 import FileSystemLoader

from bot.packs.files import PackError
from bot.packs.library import Library
from bot.policy.render.wording import Wording

_PACKAGE = Path(__file__).parent
ROOT = _PACKAGE if (_PACKAGE / "knowledge").is_dir() else _PACKAGE.parent


class PackFolder(Mapping[str, str]):
    """A folder's YAML files by relative path, each read when it is asked for."""

    def __init__(self, folder: Path) -> None:
        found = (path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml") and path.is_file())
        self._paths = {path.relative_to(folder).as_posix(): path for path in found}

    def __getitem__(self, name: str) -> str:
        try:
            return self._paths[name].read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            raise PackError([f"{name}: not UTF-8 text: save it as UTF-8"]) from None

    def __contains__(self, name: object) -> bool:
        return name in self._paths

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)


@cache
def library() -> Library:
    """Return the library of shipped packs."""
    return Library({head.parent.name: PackFolder(head.parent) for head in ROOT.glob("knowledge/*/pack.yaml")})


@cache
def wording() -> Wording:
    """Return the renderer of the shipped comment templates."""
    return Wording(FileSystemLoader(ROOT / "templates" / "comments"))
