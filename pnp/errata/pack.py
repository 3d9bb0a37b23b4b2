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
from pnp.errata.old_game import as_printed, old_proof
from pnp.errata.pieces import content_only, swaps_between
from pnp.errata.wording import changed_pages, changed_passages, changed_rows, reasons_since
from pnp.expressions.values import column_name
from pnp.fingerprint import Fingerprints
from pnp.game.model import Game
from pnp.impose.pages import Press
from pnp.impose.plan import Sheet, plan_sheets, share_sheets
from pnp.kit import book_leaves
from pnp.load.components import file_name
from pnp.load.game import game_name, load_game
from pnp.output.folder import Staging, remove_output, staged
from pnp.output.printing import Leaf, named_sides, write_pdfs, write_pictures
from pnp.proof import Proof, Request, make_proof
from pnp.render.pdf import write_pdf

RECORD = "changes.json"
_WAYS = {
    "duplex": "two-sided, flipped on the long edge",
    "duplex-short": "two-sided, flipped on the short edge",
    "manual": "the fronts first, then the backs on the same sheets",
}


class Pack(NamedTuple):
    """`changes` is None if errors stopped the job, and `folder` is None if nothing was written."""

    report: Report
    changes: Changes | None = None
    folder: Path | None = None
    sheets: int = 0
    from_release: Sequence[str] = ()  # the print options that the release gave, and `pieces` if it chose those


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
        typed, request = request, _as_released(request, edition, comparison.standing, source)
        inherited += ["pieces"] * (request.is_partial and not typed.is_partial)
        try:
            new = make_proof(source, request, report)
        except UsageError as error:
            if edition.release and (typed.reading, typed.only, typed.where) != (
                request.reading,
                request.only,
                request.where,
            ):
                raise UsageError(
                    f"{error} Release {edition.label} was made with that option: give it afresh."
                ) from None
            raise
        if new is None or (report.errors and not request.draft):
            return Pack(report)
        changes, prints = _compare(edition, new, request, comparison.content_only, report)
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
        reading = reading._replace(
            columns=reading.columns or _still_needed(release.columns, source), size=reading.size or release.size
        )
    only, where = (request.only, request.where) if request.is_partial else (release.only, release.where)
    return Request({**release.options, **printer, **request.options}, reading, only, where, request.draft)


def _still_needed(columns: Sequence[tuple[str, str]], source: Path) -> Sequence[tuple[str, str]]:
    """A column that was skipped, and has since been deleted, is not missed."""
    game = load_game(source, Report()) if any(role == "skip" for role, _ in columns) else None
    headers = {name for table in game.sheets.values() for name in table.columns} if game else set()
    return tuple(pair for pair in columns if pair[0] != "skip" or column_name(pair[1]) in headers)


def _old_version(old: Game | None, edition: Edition) -> str:
    return edition.release.version if edition.release else old.about("version") if old else ""


def _compare(
    edition: Edition, new: Proof, request: Request, is_content_only: bool, report: Report
) -> tuple[Changes, Fingerprints]:
    prints, game, old = Fingerprints(), new.game, old_proof(edition, new, request, report)
    swaps, pages = (
        swaps_between(old.parts if old else (), new.parts, prints),
        changed_pages(old, new, is_content_only, prints),
    )
    # What runs over several sheets must fit those that the player keeps, in their old order and on their old paper.
    spread = {part.stock.name for part in new.parts if part.tiling or part.laid.component.shape == "page"}
    spread &= {swap.component for swap in swaps}
    if old and (spread or pages) and (owned := as_printed(edition, old, new, request)):
        before, after = ([part for part in proof.parts if part.stock.name in spread] for proof in (owned, new))
        swaps = [
            *(swap for swap in swaps if swap.component not in spread),
            *swaps_between(before, after, prints),
        ]
        pages = pages and changed_pages(owned, new, is_content_only, prints)
    version = _old_version(old and old.game, edition)
    changes = Changes(
        game.title,
        edition.label or (version if version and version != game.version else game_name(edition.source)),
        game.version or "now",
        new.options,
        content_only(swaps, prints) if is_content_only else swaps,
        changed_rows(old, new),
        changed_passages(old, new),
        pages,
        reasons_since(old, version, new, report),
        sum(swap.kind == "look" for swap in swaps) * is_content_only,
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
    planned: list[Sheet] = []
    for part in new.parts:
        own = [swap for swap in changes.swaps if swap.component == part.stock.name]
        if copies := [swap.unit.copy for swap in own for _ in range(swap.add)]:
            sheets = plan_sheets(part.stock._replace(copies=copies), options)
            planned += sheets
            printed = press.print(sheets, heading)
            write_pictures(staging, named_sides(part.stock.name, printed), options.format)
            if "pdf" in options.format:
                write_pdfs(staging, f"pdf/{part.stock.name}", list(map(Leaf.of, printed)), heading, options.sides)
    shared, directions = share_sheets(planned, options), []
    if shared and "pdf" in options.format:
        leaves = list(map(Leaf.of, press.print(shared, heading)))
        files = write_pdfs(staging, "replacements", leaves, heading, options.sides)
        directions.append(_directions("The new pieces", files, leaves, options.sides))
    if changes.pages and new.book:
        leaves = book_leaves(new.book.pages, options.sides)
        per_leaf = 1 if options.sides in ("fronts", "fold") else 2
        changed = [leaves[index] for index in sorted({(page - 1) // per_leaf for page in changes.pages})]
        files = write_pdfs(staging, "rulebook-pages", changed, heading, options.sides)
        directions.append(_directions("The rulebook’s changed pages, if you want them,", files, changed, options.sides))
    pages = [*(leaf.front for leaf in notices), *notice_pages(changes, new, directions, prints)]
    staging.write("errata.pdf", write_pdf(pages, changes.heading, sides=""))
    staging.write("changes.md", as_markdown(changes).encode(errors="replace"))
    staging.write_record(as_json(changes))
    return len(shared)


def _directions(what: str, files: Sequence[str], leaves: Sequence[Leaf], sides: str) -> str:
    way = _WAYS.get(sides, "one-sided") if any(leaf.back for leaf in leaves) else "one-sided"
    names = " and ".join(f"**{name}**" for name in files[:2])
    return f"{what} are in {names}: {counted(len(leaves), 'sheet')}. Print at 100%, {way}."
