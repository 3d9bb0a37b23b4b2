"""The export job."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pnp.diagnostics import Report
from pnp.export.shops import export_to_shop
from pnp.export.tabletop import Tabletop
from pnp.output.folder import staged
from pnp.proof import Request, make_proof

# Folding and bleed only limit what fits a home printer's paper.
_ANY_SIZE = {"sides": "fronts", "bleed": "0"}


class Exported(NamedTuple):
    """`folder` is None if the game has errors."""

    report: Report
    folder: Path | None = None
    files: int = 0
    notes: Sequence[str] = ()


def export(source: Path, target: str, output: Path, request: Request = Request(), base_url: str = "") -> Exported:  # noqa: B008
    report = Report()
    proof = make_proof(source, request._replace(options={**request.options, **_ANY_SIZE}), report)
    if proof is None or not proof.parts or (report.errors and not request.draft):
        return Exported(report)
    folder = output / proof.game.name / ("partial" if request.is_partial else "") / "export" / target
    with staged(folder, record="export.json") as staging:
        if target == "tts":
            tabletop = Tabletop(staging, base_url)
            tabletop.export(proof)
            notes = tabletop.notes
        else:
            notes = export_to_shop([part.laid for part in proof.parts], target, staging)
        files = len(staging.written)
        staging.write_record({"game": proof.game.name, "version": proof.game.version, "notes": notes})
    return Exported(report, folder, files, notes)
