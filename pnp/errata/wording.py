"""What changed in words: in table rows, rules passages and rulebook pages, and the designer's reasons."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from pnp.diagnostics import Report, did_you_mean, quoted
from pnp.document import blocks
from pnp.document.blocks import ADDED, REMOVED
from pnp.expressions.values import as_text
from pnp.fingerprint import Fingerprints, words_on
from pnp.game.table import Table
from pnp.layout.element import Printed
from pnp.markup import Span, plain_text
from pnp.proof import Proof


class Rewording(NamedTuple):
    """`old` is blank for what is new, and `new` for what is gone."""

    where: str
    old: str
    new: str


class Reason(NamedTuple):
    version: str
    about: str
    text: str


def marked(old: str, new: str) -> list[Span]:
    """The new text, with the words that went and came tagged."""
    before, after = old.split(), new.split()
    pieces: list[Span] = []
    for kind, a, b, c, d in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if kind == "equal":
            pieces.append(Span(" ".join(after[c:d])))
        else:
            pieces += [Span(" ".join(before[a:b]), tag=REMOVED), Span(" ".join(after[c:d]), bold=True, tag=ADDED)]
    return [span for piece in pieces if piece.text for span in (Span(" "), piece)][1:]


def _table_cells(proof: Proof | None) -> dict[tuple[str, str], dict[str, str]]:
    """(table, row) -> header -> text, for the cells that some stat table prints."""
    if proof is None:
        return {}
    faces = [face for part in proof.parts for piece in part.laid.pieces for face in piece.faces]
    faces += [face for _, face in proof.book.said] if proof.book else []
    rows: dict[tuple[str, str], dict[str, str]] = {}
    for printed in (printed for face in faces for printed in face.printed if printed.blueprint.kind == "table"):
        table = printed.blueprint.source
        if isinstance(table, Table) and (header := _header(printed)) is not None:
            row = rows.setdefault((table.name, table.key(printed.rows[-1])), {"": table.label(printed.rows[-1])})
            row.setdefault(header or printed.key, printed.words)
    return rows


def _header(printed: Printed) -> str | None:
    column = next((column for column in printed.blueprint.columns if column.key == printed.key), None)
    return None if column is None else plain_text(as_text(column.header.run(printed.rows)))


def changed_rows(old: Proof | None, new: Proof) -> list[Rewording]:
    before, after = _table_cells(old), _table_cells(new)
    changes = []
    for key in {**after, **before}:
        was, now = before.get(key, {}), after.get(key, {})
        headers = [header for header in {**now, **was} if header and was.get(header, "") != now.get(header, "")]
        # A row that came or went is one line; in a row that stays, each cell is.
        for group in [[header] for header in headers] if was and now else [headers] * bool(headers):
            said = (
                "; ".join(f"{re.sub('^column [0-9]+$', '', h)} {cells[h]}".strip() for h in group if cells.get(h))
                for cells in (was, now)
            )
            changes.append(Rewording(f"{key[0].replace('_', ' ').capitalize()}: {(now or was)['']}", *said))
    return changes


def _passages(proof: Proof | None) -> list[tuple[str, str]]:
    """Each with the heading that it stands under. A card index only repeats the cards, so it is left out."""
    passages: list[tuple[str, str]] = []
    heading = "Rules"
    for block in blocks.walk(proof.book.blocks if proof and proof.book else ()):
        texts: Sequence[str] = ()
        if isinstance(block, blocks.Heading):
            texts = [heading := blocks.words(block.spans)]
        elif isinstance(block, blocks.Paragraph) and block.role != "index":
            texts = [blocks.words(block.spans)]
        elif isinstance(block, blocks.Figure):
            texts = [blocks.words(block.caption)]
        elif isinstance(block, blocks.Grid):
            texts = [" | ".join(map(blocks.words, row)) for row in (block.header, *block.rows)]
        passages += [(heading, " ".join(text.replace("\u200b", "").split())) for text in texts if text.strip()]
    return passages


def changed_passages(old: Proof | None, new: Proof) -> list[Rewording]:
    before, after = _passages(old), _passages(new)
    matcher = SequenceMatcher(None, [text for _, text in before], [text for _, text in after], autojunk=False)
    edits = (opcode for opcode in matcher.get_opcodes() if opcode[0] != "equal")
    return [change for _, a, b, c, d in edits for change in _paired(before[a:b], after[c:d])]


def _paired(before: list[tuple[str, str]], after: list[tuple[str, str]]) -> Iterator[Rewording]:
    def likeness(old: str, new: str) -> float:
        return SequenceMatcher(None, old.split(), new.split(), autojunk=False).ratio()

    is_one_for_one = len(before) == len(after)
    for heading, text in after:
        likely = (old for old in before[:8] if is_one_for_one or likeness(old[1], text) > 0.4)
        match = next(likely, None)
        if match:
            before.remove(match)
        yield Rewording(heading, match[1] if match else "", text)
    yield from (Rewording(heading, text, "") for heading, text in before)


def changed_pages(old: Proof | None, new: Proof, content_only: bool, prints: Fingerprints) -> list[int]:
    """Numbers of the new rulebook's pages."""

    def marks(proof: Proof | None) -> list[object]:
        frames = [page.frame for page in proof.book.pages] if proof and proof.book else []
        return [[word for word, _ in words_on(frame)] if content_only else prints.of(frame) for frame in frames]

    before = marks(old)
    return [index + 1 for index, mark in enumerate(marks(new)) if before[index : index + 1] != [mark]]


def _version_order(version: str) -> list[tuple[int, int, str]]:
    parts = re.findall(r"[0-9]{1,18}|[^\W\d]+", version.casefold().removeprefix("v"))
    order = [(1, int(part), "") if part.isdigit() else (0, 0, part) for part in parts]
    while order[-1:] == [(1, 0, "")]:  # a spreadsheet saves 2.0 as 2
        order.pop()
    return order


def _reasons(proof: Proof | None) -> list[Reason]:
    table = proof.game.tables.get("errata") if proof else None
    if table is None:
        return []
    return [
        Reason(table.cell(row, "version"), table.cell(row, "piece"), plain_text(table.cell(row, "reason")))
        for row in table.rows
    ]


def _check_reasons(
    table: Table, first: list[tuple[int, int, str]], old: Proof | None, new: Proof, report: Report
) -> None:
    games = [proof.game for proof in (old, new) if proof]
    names = {
        prefix + name: None
        for game in games
        for component in game.components
        for piece in component.pieces
        for name in (piece.id, piece.id.partition("/")[0], piece.name, component.name)
        for prefix in ("", f"{component.name}/")
    }
    others = [other for game in games for other in game.sheets.values() if other.name != table.name]
    labels = (name for other in others for row in other.rows for name in (other.key(row), other.label(row)))
    known, last = {name.casefold() for name in (*names, *labels)}, _version_order(new.game.version)
    for row in table.rows:
        version, about = table.cell(row, "version"), table.cell(row, "piece")
        if version and last and _version_order(version) > last:
            message = f"this reason is left out: it is for version {version}, and the game is at {new.game.version}"
            report.warn("unused-reason", table.place(row, "version"), message, "Mend whichever is wrong.")
        elif about and about.casefold() not in known and (not version or _version_order(version) > first):
            message = f"no piece or row is called {quoted(about)}, so this prints as a general reason"
            report.warn("unused-reason", table.place(row, "piece"), message, did_you_mean(about, names))


def reasons_since(old: Proof | None, old_version: str, new: Proof, report: Report) -> list[Reason]:
    """Those for the versions after the old one; where versions do not tell, those that the old game lacks."""
    table = new.game.tables.get("errata")
    if table and (missing := [column for column in ("version", "reason") if column not in table.columns]):
        hint = "Its columns are version, piece and reason."
        report.warn("unknown-column", table.origin, f'the table of errata has no column "{missing[0]}"', hint)
    first, last, known = _version_order(old_version), _version_order(new.game.version), _reasons(old)
    if table:
        _check_reasons(table, first, old, new, report)
    can_tell = bool(old_version and new.game.version) and first < last
    return [
        reason
        for reason in _reasons(new)
        if reason.text
        and (first < _version_order(reason.version) <= last if can_tell and reason.version else reason not in known)
    ]
