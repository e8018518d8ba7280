"""Read the files of a tar archive made by `git archive` or by GitHub. Nothing is written to disk."""

import gzip
import io
import tarfile
import zlib
from collections.abc import Iterator

from bot.source.index import Unreadable

MAX_UNPACKED_BYTES = 200_000_000
MAX_FILE_BYTES = 5_000_000  # a larger file is data, not a playbook or a template
MAX_FILES = 50_000


class _LimitedGzip(gzip.GzipFile):
    """This stream stops at the limit on unpacked size. It counts headers too, because tarfile reads each one whole."""

    def read(self, size: int | None = -1) -> bytes:
        if self.tell() + (size or 0) > MAX_UNPACKED_BYTES:
            raise Unreadable(f"it unpacks to more than {MAX_UNPACKED_BYTES:,} bytes")
        return super().read(size)


def unpack(packed: bytes) -> Iterator[tuple[str, str]]:
    """Yield the path and text of each text file. Paths lose the archive's top folder, and links are skipped."""
    try:
        with tarfile.open(fileobj=_LimitedGzip(fileobj=io.BytesIO(packed)), mode="r|") as archive:
            for count, member in enumerate(archive):
                if count >= MAX_FILES:
                    raise Unreadable(f"it has more than {MAX_FILES:,} files")
                if member.isfile() and member.size <= MAX_FILE_BYTES and (file := archive.extractfile(member)):
                    content = file.read()
                    if b"\0" not in content:
                        yield member.name.partition("/")[2], content.decode("utf-8-sig", "replace")
    except (tarfile.TarError, OSError, EOFError, zlib.error):
        raise Unreadable("it is not a whole tar.gz archive") from None
