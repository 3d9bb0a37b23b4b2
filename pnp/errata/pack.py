"""The errata job: compare two editions, and write what is needed to turn one into the other."""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pnp.build import notices_of
from pnp.diagnostics import Place, Report, UsageError, counted
from pnp.errata.changes import Changes, as_json, as_markdown
from pnp.errata.editions import Edition, open_edition
from pnp.errata.notice import notice_pages
from pnp.errata.pieces import swaps_between
from pnp.errata.wording import changed_pages, changed_passages, changed_rows, reasons_since
from pnp.fingerprint import Fingerprints
from pnp.game.model import Game
from pnp.impose.pages import Press
from pnp.impose.plan import plan_sheets
from pnp.kit import book_leaves
from pnp.load.components import file_name
from pnp.load.game import game_name, load_game
from pnp.output.folder import Staging, remove_output, staged
from pnp.output.printing import Leaf, named_sides, write_pdfs, write_pictures
from pnp.proof import Proof, Request, make_proof, prove
from pnp.render.pdf import write_pdf

RECORD = "changes.json"


class Pack(NamedTuple):
    """`changes` is None if errors stopped the job, and `folder` is None if nothing was written."""

    report: Report
    changes: Changes | None = None
    folder: Path | None = None
    sheets: int = 0
    from_release: Sequence[str] = ()  # the print options that the release gave


class Comparison(NamedTuple):
    """`since` None means the latest release. `standing` options, from the environment, yield to a release's paper."""

    since: str | None = None
    content_only: bool = False
    standing: Mapping[str, str] = {}
    taken: Sequence[Path] = ()  # folders of the packs already made in this run


def make_pack(source: Path, output: Path, request: Request, comparison: Comparison = Comparison()) -> Pack:  # noqa: B008
    report = Report()
    with tempfile.TemporaryDirectory() as scratch, report.catching(Place(str(source))):
        edition = open_edition(source, comparison.since, request.reading, Path(scratch))
        inherited = [name for name in ("paper", "ink") if edition.release and name not in request.options]
        request = _as_released(request, edition, comparison.standing, source)
        new = make_proof(source, request, report)
        if new is None or (report.errors and not request.draft):
            return Pack(report)
        old = _old_proof(edition, new, request, report)
        changes, prints = _compare(old, edition, new, comparison.content_only, report)
        home = output / new.game.name / ("partial" if request.is_partial else "") / "errata"
        name = f"{file_name(changes.old)}-to-{file_name(changes.new)}"
        folders = (home / (name + f"-{number}" * (number > 1)) for number in range(1, len(comparison.taken) + 2))
        folder = next(folder for folder in folders if folder not in comparison.taken)
        if changes.is_empty:
            remove_output(folder, RECORD)
            return Pack(report, changes, from_release=inherited)
        with staged(folder, record=RECORD) as staging:
            sheets = _write(changes, new, report, prints, staging)
        return Pack(report, changes, folder, sheets, inherited)
    return Pack(report)


def _as_released(request: Request, edition: Edition, standing: Mapping[str, str], source: Path) -> Request:
    release = edition.release
    if release is None:
        return request._replace(options={**standing, **request.options})
    printer = {name: value for name, value in standing.items() if name != "paper"}
    reading = request.reading
    if not source.is_dir():
        reading = reading._replace(columns=reading.columns or release.columns, size=reading.size or release.size)
    only, where = (request.only, request.where) if request.is_partial else (release.only, release.where)
    return Request({**release.options, **printer, **request.options}, reading, only, where, request.draft)


def _old_proof(edition: Edition, new: Proof, request: Request, report: Report) -> Proof | None:
    """Drawn as the new game is: with its name, version stamp and print options. Its errors are no longer news."""
    game, faults = new.game, Report()
    name = (
        game.name if edition.source.is_dir() or game.is_bare or len(game.components) != 1 else game.components[0].name
    )
    reading = edition.reading._replace(name=name, version=game.version, ordered_like=game.sheets)
    try:
        old = load_game(edition.source, faults, reading)
    except UsageError:  # --column names a header that only the new file has
        old = load_game(edition.source, faults, reading._replace(columns=()))
    if old is None or not old.components:
        cause = next((f": {error.summary}" for error in faults.errors), "")
        report.warn(
            "old-unreadable",
            Place(str(game.source)),
            f"the old game cannot be read, so every piece counts as new{cause}",
        )
        return None
    names = {component.name.casefold() for component in old.components}
    only = [name for name in request.only if name.casefold() in names]
    if request.only and not only:
        return None
    old = old._replace(options=new.options)
    try:
        return prove(old, Request(only=only, where=request.where), faults, checks=False, marks=False)
    except UsageError:  # --where matches nothing in it
        return None


def _old_version(old: Game | None, edition: Edition) -> str:
    return edition.release.version if edition.release else old.about("version") if old else ""


def _compare(
    old: Proof | None, edition: Edition, new: Proof, content_only: bool, report: Report
) -> tuple[Changes, Fingerprints]:
    prints, game = Fingerprints(), new.game
    version = _old_version(old and old.game, edition)
    changes = Changes(
        game.title,
        edition.label or (version if version and version != game.version else game_name(edition.source)),
        game.version or "now",
        new.options,
        swaps_between(old.parts if old else (), new.parts, content_only, prints),
        changed_rows(old, new),
        changed_passages(old, new),
        changed_pages(old, new, content_only, prints),
        reasons_since(old, version, new, report),
    )
    if changes.swaps and game.version and version == game.version:
        message = f"{counted(len(changes.swaps), 'piece')} changed, but the version is still {version}"
        report.warn(
            "same-version", game.settings["version"].place, message, "Raise it, so that players can tell old from new."
        )
    return changes, prints


def _write(changes: Changes, new: Proof, report: Report, prints: Fingerprints, staging: Staging) -> int:
    """Returns the number of replacement sheets."""
    options, notices = new.options, notices_of(new, report)
    press, heading = (
        Press(options, new.typesetter),
        f"{'DRAFT · ' * bool(report.errors)}{new.heading}, errata for {changes.old}",
    )
    files: list[str] = []
    sheets = 0
    for part in new.parts:
        own = [swap for swap in changes.swaps if swap.component == part.stock.name]
        if copies := [swap.unit.copy for swap in own for _ in range(swap.add)]:
            printed = press.print(plan_sheets(part.stock._replace(copies=copies), options), heading)
            sheets += len(printed)
            write_pictures(staging, named_sides(part.stock.name, printed), options.format)
            if "pdf" in options.format:
                files += write_pdfs(
                    staging, f"pdf/{part.stock.name}", list(map(Leaf.of, printed)), heading, options.sides
                )
    if changes.pages and new.book:
        leaves = book_leaves(new.book.pages, options.sides)
        per_leaf = 1 if options.sides in ("fronts", "fold") else 2
        changed = [leaves[index] for index in sorted({(page - 1) // per_leaf for page in changes.pages})]
        write_pdfs(staging, "rulebook-pages", changed, heading, options.sides)
    pages = [*(leaf.front for leaf in notices), *notice_pages(changes, new, files, prints)]
    staging.write("errata.pdf", write_pdf(pages, changes.heading, sides=""))
    staging.write("changes.md", as_markdown(changes).encode(errors="replace"))
    staging.write_record(as_json(changes))
    return sheets
