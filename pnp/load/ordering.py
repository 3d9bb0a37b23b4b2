"""Putting an old edition's rows and columns in the new one's order, so that a mere reordering changes nothing."""

from collections.abc import Callable, Hashable, Sequence

from pnp.expressions.scope import Row
from pnp.game.table import Table


def ordered_like(table: Table, model: Table) -> Table:
    names = {index: name for name, index in table.columns.items()}
    columns = _following(list(names), lambda index: model.columns.get(names[index]))
    shared = [name for name in table.columns if name in model.columns]

    def content(owner: Table, row: Row) -> Hashable:
        return tuple(owner.cell(row, name) for name in shared)

    key = min(shared, key=lambda name: (name != "id", name != "name", model.columns[name]), default="")
    by_content = {content(model, row): index for index, row in enumerate(model.rows)}
    by_key = {model.cell(row, key).casefold(): index for index, row in enumerate(model.rows)}
    rows = _following(
        range(len(table.rows)),
        lambda index: by_content.get(
            content(table, table.rows[index]), by_key.get(table.cell(table.rows[index], key).casefold())
        ),
    )
    moved = (
        Row(tuple(table.rows[index].cells[column] for column in columns), table.rows[index].line) for index in rows
    )
    return Table(table.name, [table.headers[column] for column in columns], moved, table.origin)


def _following(items: Sequence[int], position: Callable[[int], int | None]) -> list[int]:
    """Sorted by position. One that has none stays behind the item that it followed."""
    ranks, last = {}, -1
    for item in items:
        known = position(item)
        last = ranks[item] = last if known is None else known
    return sorted(items, key=ranks.__getitem__)
