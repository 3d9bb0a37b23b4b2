"""A game's pictures, each read once."""

from pathlib import Path

from pnp.art.raster import read_raster
from pnp.diagnostics import Fault
from pnp.files import GameFiles
from pnp.fonts import library
from pnp.frame import Frame, Group

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".gif", ".bmp", ".tif", ".tiff")


class Pictures:
    def __init__(self, files: GameFiles) -> None:
        self._files = files
        self._by_name: dict[str, Frame] = {}
        self._by_path: dict[Path, Frame] = {}

    def named(self, name: str) -> Frame:
        if name not in self._by_name:
            try:
                self._by_name[name] = self.at(self._files.find_art(name, SUFFIXES))
            except Fault as fault:
                message = fault.message if name in fault.message else f"{name}: {fault.message}"
                raise Fault(fault.code, message, fault.hint, about=name) from None
        return self._by_name[name]

    def at(self, path: Path) -> Frame:
        if path not in self._by_path:
            data = self._files.read(path)
            self._by_path[path] = self._svg(path, data) if path.suffix.lower() == ".svg" else read_raster(data)
        return self._by_path[path]

    def _svg(self, path: Path, data: bytes) -> Frame:
        from pnp.art.svg import read_svg

        fonts = [str(font) for font in self._files.listing("fonts", library.SUFFIXES) if font in self._files.used]
        frame = read_svg(data, lambda name: self._files.read(self._files.find_art(name, (), path.parent)), fonts)
        return frame._replace(items=(Group(frame.items, shared=True),))
