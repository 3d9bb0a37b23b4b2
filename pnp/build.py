"""The main job: check a game, then write everything that is needed to print it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pnp.diagnostics import Report
from pnp.frame import Anchor, Page
from pnp.impose.pages import Press
from pnp.impose.plan import share_sheets
from pnp.layout.draft import error_pages
from pnp.output.folder import Staging, remove_output, staged
from pnp.output.printing import Leaf, named_sides, write_pdfs, write_pictures
from pnp.proof import Part, Proof, Request, make_proof
from pnp.render.pdf import write_pdf


class Built(NamedTuple):
    """`folder` is None if nothing could be drawn. `sheets` counts the paper that `to_print` takes."""

    report: Report
    proof: Proof | None = None
    folder: Path | None = None
    to_print: Sequence[Path] = ()
    sheets: int = 0
    is_refused: bool = True


def build(source: Path, output: Path = Path("output"), request: Request = Request()) -> Built:  # noqa: B008 - immutable
    """With errors, the last good output is left alone and a marked copy goes to `draft/`."""
    report = Report()
    proof = make_proof(source, request, report)
    if proof is None or not proof.parts:
        return Built(report, proof)
    home = output / proof.game.name / ("partial" if request.is_partial else "")
    is_refused = bool(report.errors) and not request.draft
    folder = home / "draft" if is_refused else home
    formats = proof.options.format
    with staged(folder, is_stale=lambda name: name.rpartition(".")[2] in formats) as staging:
        to_print, sheets = _write(proof, report, staging)
    if not is_refused:
        remove_output(home / "draft")
    return Built(report, proof, folder, [folder / name for name in to_print], sheets, is_refused)


def _write(proof: Proof, report: Report, staging: Staging) -> tuple[list[str], int]:
    game, options = proof.game, proof.options
    press = Press(options, proof.typesetter)
    heading = f"DRAFT · {proof.heading}" if report.errors else proof.heading
    unmarked = [error for error in report.errors if error not in proof.marked]
    notices = error_pages(unmarked, options.paper.width, options.paper.height, proof.typesetter) if unmarked else []
    front_matter = [Leaf(Page(frame)) for frame in notices]
    write_pictures(staging, {f"errors-{number:02}": frame for number, frame in enumerate(notices, 1)}, options.format)

    entries, to_print = [], []
    for part in proof.parts:
        name, printed = part.stock.name, press.print(part.sheets, heading)
        pdfs = []
        if "pdf" in options.format:
            leaves = [*front_matter, *map(Leaf.of, printed)]
            pdfs = write_pdfs(staging, f"pdf/{name}", leaves, f"{game.title}: {part.stock.title}", options.sides)
        write_pictures(staging, named_sides(name, printed), options.format)
        if part.tiling:
            whole = part.laid.pieces[0].front
            if "pdf" in options.format:
                staging.write(f"pdf/{name}-whole.pdf", write_pdf([Page(whole)], f"{game.title}: {part.stock.title}"))
            write_pictures(staging, {f"{name}-whole": whole}, options.format)
        entries.append(_manifest_entry(part, pdfs or [file for file in staging.kept if file == f"pdf/{name}.pdf"]))
        to_print += pdfs
    sheets = [sheet for part in proof.parts for sheet in part.sheets]
    if "pdf" in options.format and not game.is_bare:
        sheets = share_sheets(sheets, options)
        seen: set[str] = set()
        leaves = list(front_matter)
        for sheet, sides in zip(sheets, press.print(sheets, heading), strict=True):
            stocks = [band.stock for band in sheet.bands if band.stock.name not in seen]
            seen.update(stock.name for stock in stocks)
            leaves.append(Leaf.of(sides, tuple(Anchor(stock.name, title=stock.title) for stock in stocks)))
        to_print = write_pdfs(staging, game.name, leaves, game.title, options.sides)
    staging.write_record({"game": game.name, "title": game.title, "version": game.version, "components": entries})
    return to_print, len(sheets)


def _manifest_entry(part: Part, pdfs: Sequence[str]) -> dict[str, Any]:
    outline = part.laid.outline
    pieces = (laid.piece for laid in part.laid.pieces)
    return {
        "name": part.stock.name,
        "shape": part.laid.component.shape,
        "size_mm": [round(outline.width, 3), round(outline.height, 3)],
        "sheets": len(part.sheets),
        "pdf": pdfs[0] if pdfs else None,
        **({"pdf_backs": pdfs[1]} if len(pdfs) > 1 else {}),
        "pieces": [{"id": piece.id, "name": piece.name, "count": piece.copies} for piece in pieces],
    }
