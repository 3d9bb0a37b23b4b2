"""The old edition, laid out so that it can be compared with the new one."""

from pnp.diagnostics import Place, Report, UsageError
from pnp.errata.editions import Edition
from pnp.errata.git import outside_art
from pnp.game.model import Game
from pnp.game.table import Table
from pnp.load.game import Reading, load_game
from pnp.options import PrintOptions
from pnp.proof import Proof, Request, prove


def old_proof(edition: Edition, new: Proof, request: Request, report: Report) -> Proof | None:
    """With the new game's name, version stamp, row order and print options. Its errors are no longer news."""
    faults = Report()
    old = _load(edition, new.game, request, faults, reorder=True)
    readable = {component.name for component in old.components if component.pieces} if old else set()
    lost = [part.stock.name for part in new.parts if part.stock.name not in readable]
    if not readable or (lost and faults.errors):
        what = f"{', '.join(lost)} in the old game" if readable else "the old game"
        cause = next((f": {error.summary}" for error in faults.errors), "")
        message = f"{what} cannot be read, so every piece of it counts as new{cause}"
        report.warn("old-unreadable", Place(str(new.game.source)), message)
    return _laid_out(old, new.options, request)


def as_printed(edition: Edition, old: Proof, new: Proof, request: Request) -> Proof | None:
    """In its own row order and on its own paper. None if `old` is that already."""
    paper = PrintOptions().updated(edition.release.options).paper if edition.release else new.options.paper
    orders = ([row.line or 0 for row in table.rows] for table in old.game.sheets.values())
    if paper.name == new.options.paper.name and all(lines == sorted(lines) for lines in orders):
        return None
    game = _load(edition, new.game, request, Report(), reorder=False)
    return _laid_out(game, new.options._replace(paper=paper), request)


def _load(edition: Edition, game: Game, request: Request, faults: Report, reorder: bool) -> Game | None:
    source, reading = edition.source, edition.reading
    reading = reading._replace(name=game.name, version=game.version, ordered_like=game.sheets if reorder else {})
    if edition.commit:
        reading = reading._replace(
            art=outside_art(game.files, edition.commit, source if source.is_dir() else source.parent)
        )
    if not source.is_dir() and not game.is_bare:
        if len(game.components) == 1 and game.components[0].roles is not None:
            reading = reading._replace(name=game.components[0].name)  # the folder was made from this spreadsheet
        elif instead := _stand_ins(load_game(source, Report(), Reading(reading.allow)), game):
            source, reading = game.source, reading._replace(instead=instead, allow=request.reading.allow)
    try:
        return load_game(source, faults, reading)
    except UsageError:  # --column names a header that only the new file has
        return load_game(source, faults, reading._replace(columns=()))


def _stand_ins(spreadsheet: Game | None, game: Game) -> dict[str, Table]:
    """An old spreadsheet is an earlier state of the game's table that it most resembles."""

    def likeness(old: Table, new: Table) -> tuple[bool, int, int]:
        return old.name == new.name, len(set(old.keys()) & set(new.keys())), len(old.columns.keys() & new.columns)

    found = {}
    for old in spreadsheet.sheets.values() if spreadsheet and game.sheets else ():
        new = max(game.sheets.values(), key=lambda table: likeness(old, table))
        if any(likeness(old, new)):
            found[new.name] = Table(new.name, old.headers, old.rows, old.origin)
    return found


def _laid_out(old: Game | None, options: PrintOptions, request: Request) -> Proof | None:
    if old is None or not old.components:
        return None
    names = {component.name.casefold() for component in old.components}
    only = [name for name in request.only if name.casefold() in names]
    if request.only and not only:
        return None
    try:
        return prove(
            old._replace(options=options), Request(only=only, where=request.where), Report(), checks=False, marks=False
        )
    except UsageError:  # --where matches nothing in it
        return None
