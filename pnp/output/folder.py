"""An output folder that changes all at once or not at all, and where only pnp's own files are ever removed."""

import json
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import Any

from pnp.diagnostics import UsageError

MANIFEST = "manifest.json"
_STAGING = ".pnp-building-"


def listed_files(folder: Path, record: str = MANIFEST) -> list[str]:
    """The files that an earlier run wrote here. A name that leads elsewhere is not believed."""
    try:
        names = json.loads((folder / record).read_bytes())["files"]
        root = folder.resolve()
        return [name for name in names if (folder / name).parent.resolve().is_relative_to(root) and name[-1] != "."]
    except (OSError, ValueError, KeyError, TypeError, IndexError):
        return []


class Staging:
    """Files are written here first. `is_stale` says which of the earlier run's files this run replaces."""

    def __init__(self, folder: Path, temporary: Path, is_stale: Callable[[str], bool], record: str) -> None:
        self.folder, self._temporary, self._record = folder, temporary, record
        earlier = [name for name in listed_files(folder, record) if (folder / name).is_file()]
        self.kept = [name for name in earlier if not is_stale(name)]
        self._stale = [name for name in earlier if is_stale(name)]
        self.written: list[str] = []

    def write(self, name: str, data: bytes) -> Path:
        path = self._temporary / "new" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        self.written.append(name)
        return self.folder / name

    def discard(self, names: Iterable[str]) -> None:
        """Files of pnp's own that no record lists go too, when the new ones arrive."""
        self._stale += [name for name in names if (self.folder / name).is_file()]

    def write_record(self, content: dict[str, Any]) -> None:
        content = {**content, "files": sorted({*self.kept, *self.written})}
        self.write(self._record, (json.dumps(content, ensure_ascii=False) + "\n").encode(errors="replace"))

    def commit(self) -> None:
        moves: list[tuple[Path, Path]] = []
        try:
            for number, name in enumerate(dict.fromkeys([*self._stale, *self.written])):
                if (self.folder / name).is_file():
                    _move(self.folder / name, self._temporary / f"old-{number}", moves)
            for name in dict.fromkeys(self.written):
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                _move(self._temporary / "new" / name, self.folder / name, moves)
        except BaseException:
            for source, target in reversed(moves):
                with suppress(OSError):
                    target.replace(source)
            raise
        _prune(self.folder, self._stale)


def _move(source: Path, target: Path, moves: list[tuple[Path, Path]]) -> None:
    moves.append((source, target))
    source.replace(target)


def _prune(folder: Path, removed: list[str]) -> None:
    for parent in sorted({parent for name in removed for parent in PurePosixPath(name).parents[:-1]}, reverse=True):
        with suppress(OSError):
            (folder / parent).rmdir()


@contextmanager
def staged(folder: Path, is_stale: Callable[[str], bool] = lambda _: True, record: str = MANIFEST) -> Iterator[Staging]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for abandoned in folder.glob(f"{_STAGING}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        temporary = Path(tempfile.mkdtemp(prefix=_STAGING, dir=folder))
        if os.name == "nt":
            # There mkdtemp's owner-only rights would travel with the files.
            temporary.rmdir()
            temporary.mkdir()
        try:
            staging = Staging(folder, temporary, is_stale, record)
            yield staging
            staging.commit()
        finally:
            shutil.rmtree(temporary, ignore_errors=True)
            with suppress(OSError):
                folder.rmdir()
    except OSError as error:
        hint = "If a PDF from there is open, close it; or choose another folder with -o."
        raise UsageError(f"Cannot write to {folder}: {error.strerror}. {hint}") from None


def remove_output(folder: Path, record: str = MANIFEST) -> None:
    if names := listed_files(folder, record):
        with suppress(OSError):
            for name in (*names, record):
                (folder / name).unlink(missing_ok=True)
            _prune(folder, names)
            folder.rmdir()
