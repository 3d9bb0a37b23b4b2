"""A game loaded, laid out and checked: the common first step of every job."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pnp.diagnostics import Diagnostic, Fault, Report, UsageError, did_you_mean, quoted
from pnp.expressions.binding import bind
from pnp.expressions.values import is_true
from pnp.game.model import Component, Game
from pnp.impose.plan import Copy, Sheet, Stock, plan_sheets
from pnp.layout.components import LaidComponent, LaidPiece, lay_out
from pnp.layout.draft import marked
from pnp.load.game import Reading, load_game
from pnp.options import PrintOptions
from pnp.text.words import Typesetter


class Request(NamedTuple):
    """`options` are print options as typed, which win over the game's own."""

    options: Mapping[str, str] = {}
    reading: Reading = Reading()
    only: Sequence[str] = ()
    where: str = ""
    draft: bool = False

    @property
    def is_partial(self) -> bool:
        return bool(self.only or self.where)


class Part(NamedTuple):
    """One component, from its pieces to its sheets."""

    laid: LaidComponent
    stock: Stock
    sheets: Sequence[Sheet]


class Proof(NamedTuple):
    """`marked` are the errors that show on a piece."""

    game: Game
    options: PrintOptions
    typesetter: Typesetter
    parts: Sequence[Part]
    marked: frozenset[Diagnostic]

    @property
    def heading(self) -> str:
        return f"{self.game.title} {self.game.version}".strip()


def make_proof(source: Path, request: Request, report: Report) -> Proof | None:
    game = load_game(source, report, request.reading)
    return game and prove(game, request, report)


def prove(game: Game, request: Request, report: Report) -> Proof:
    options = game.options.updated(request.options)
    typesetter = Typesetter(game.fonts, game.icons)
    components = _chosen(game, request, report)
    laid = [lay_out(game, component, options.ink == "low", typesetter, report) for component in components]
    by_line: dict[tuple[str, int | None], list[Diagnostic]] = {}
    for error in report.errors:
        by_line.setdefault(error.place[:2], []).append(error)
    parts = []
    shown: set[Diagnostic] = set()
    for one in laid:
        with report.catching(one.component.place):
            file = one.component.table.origin.file
            errors = [[*piece.errors, *by_line.get((file, piece.piece.row.line or -1), ())] for piece in one.pieces]
            pairs = zip(one.pieces, errors, strict=True)
            one = one._replace(pieces=[_with_errors(piece, found, one, typesetter) for piece, found in pairs])
            stock = stock_of(one, one.pieces)
            parts.append(Part(one, stock, plan_sheets(stock, options)))
            shown.update(error for found in errors for error in found)
    return Proof(game, options, typesetter, parts, frozenset(shown))


def _with_errors(piece: LaidPiece, errors: list[Diagnostic], laid: LaidComponent, typesetter: Typesetter) -> LaidPiece:
    return (
        piece._replace(front=marked(piece.front, laid.outline, errors, typesetter), errors=errors) if errors else piece
    )


def stock_of(laid: LaidComponent, pieces: Sequence[LaidPiece]) -> Stock:
    copies = [copy for piece in pieces for copy in [Copy(piece.front, piece.back)] * piece.piece.copies]
    return Stock(laid.component.name, laid.component.title, laid.outline, copies, laid.component.bleed)


def _chosen(game: Game, request: Request, report: Report) -> list[Component]:
    names = [component.name.casefold() for component in game.components]
    for name in request.only:
        if name.casefold() not in names and not report.errors:
            raise UsageError(f"--only: {game.title} has no component {quoted(name)}. {did_you_mean(name, names)}")
    wanted = [name.casefold() for name in request.only] or names
    components = [component for component in game.components if component.name.casefold() in wanted]
    if request.where and components:
        components = _filtered(game, components, request.where, report)
    return [component for component in components if component.pieces]


def _filtered(game: Game, components: Sequence[Component], where: str, report: Report) -> list[Component]:
    """A component whose table lacks the columns asked about has no piece that matches."""
    kept: list[Component] = []
    refusals: list[Fault] = []
    for component in components:
        try:
            test = bind(where, game.scope.inside(component.table))
        except Fault as fault:
            refusals.append(fault)
            continue
        pieces = []
        for piece in component.pieces:
            try:
                pieces += [piece] * is_true(test.run((piece.row,)))
            except Fault as fault:
                place = test.blame((piece.row,), fault.about) or component.table.place(piece.row)
                report.add(fault.at(place, piece.name))
        kept.append(component._replace(pieces=tuple(pieces)))
    if not kept:
        best = max(refusals, key=lambda fault: "Did you mean" in fault.hint)
        raise UsageError(f"--where: {best.message}. {best.hint}")
    if not any(component.pieces for component in kept) and not report.errors:
        raise UsageError(f"--where: no piece matches {quoted(where)}.")
    return kept
