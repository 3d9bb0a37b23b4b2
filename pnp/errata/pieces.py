"""What to take out and what to put in, so that the old set of pieces becomes the new one."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple

from pnp.errata.units import Unit, same_pixels, units_of
from pnp.fingerprint import Fingerprints
from pnp.proof import Part

_MOST_NAMESAKES = 50  # beyond this, they are paired in order


class Swap(NamedTuple):
    """`kind` is changed, look, added, removed or count."""

    component: str
    title: str
    kind: str
    old: Unit | None
    new: Unit | None
    remove: int
    add: int

    @property
    def unit(self) -> Unit:
        unit = self.new or self.old
        assert unit
        return unit


def swaps_between(old: Sequence[Part], new: Sequence[Part], prints: Fingerprints) -> list[Swap]:
    before = {part.stock.name: units_of(part, prints) for part in old}
    after = {part.stock.name: units_of(part, prints) for part in new}
    for gone in [name for name in before if name not in after]:
        # A component under a new name is the same pieces.
        looks = {unit.look for unit in before[gone]}
        heir = next(
            (name for name in after if name not in before and any(unit.look in looks for unit in after[name])), None
        )
        if heir:
            before[heir] = before.pop(gone)
    titles = {part.stock.name: part.stock.title for part in (*old, *new)}
    tiled = {part.stock.name for part in new if part.tiling}
    swaps: list[Swap] = []
    for name in {**after, **before}:
        was, now = before.get(name, []), after.get(name, [])
        if name in tiled:
            by_id = {unit.id: unit for unit in now}
            was = [
                unit._replace(look=by_id[unit.id].look) if _is_unchanged(unit, by_id.get(unit.id)) else unit
                for unit in was
            ]
        swaps += _swaps(name, titles[name], was, now, are_placed=name in tiled)
    return swaps


def content_only(swaps: Sequence[Swap], prints: Fingerprints) -> list[Swap]:
    return [kept for _, own in groupby(swaps, lambda swap: swap.component) for kept in _without_look(list(own), prints)]


def _is_unchanged(old: Unit, new: Unit | None) -> bool:
    return new is not None and (old.look == new.look or same_pixels(old, new))


def _likeness(old: Unit, new: Unit) -> float:
    before, after = (" ".join(unit.wording.values()).split() for unit in (old, new))
    return SequenceMatcher(None, before, after).ratio()


def _swaps(name: str, title: str, old: list[Unit], new: list[Unit], are_placed: bool) -> Iterator[Swap]:
    spare, wanted = [unit.copies for unit in old], [unit.copies for unit in new]

    def pairs(key: Callable[[Unit], Hashable], by_likeness: bool = False) -> Iterator[tuple[int, int]]:
        waiting: dict[Hashable, list[int]] = {}
        for index, unit in enumerate(old):
            waiting.setdefault(key(unit), []).append(index)
        for index, unit in enumerate(new):
            others = waiting.get(key(unit), [])
            if by_likeness and wanted[index] and 1 < len(others) <= _MOST_NAMESAKES:
                others.sort(key=lambda other: -_likeness(old[other], unit))
            while others and wanted[index]:
                if spare[others[0]]:
                    yield others[0], index
                else:
                    others.pop(0)

    # Whatever already prints as it should is kept, whichever row it came from. A map's sheets cannot change places.
    keys: list[Callable[[Unit], Hashable]] = [lambda unit: (unit.id.casefold(), unit.look), lambda unit: unit.look]
    for key in keys[: 2 - are_placed]:
        for was, now in pairs(key):
            kept = min(spare[was], wanted[now])
            spare[was] -= kept
            wanted[now] -= kept
    keys = [lambda unit: unit.id.casefold(), lambda unit: unit.name.casefold()]
    for key in keys:
        for was, now in pairs(key, by_likeness=True):
            kind = "look" if old[was].content == new[now].content else "changed"
            yield Swap(name, title, kind, old[was], new[now], spare[was], wanted[now])
            spare[was] = wanted[now] = 0
    old_by_look, new_by_look = ({unit.look: unit for unit in units if not are_placed} for units in (old, new))
    for unit, copies in zip(new, wanted, strict=True):
        if copies:
            yield Swap(
                name,
                title,
                "count" if unit.look in old_by_look else "added",
                old_by_look.get(unit.look),
                unit,
                0,
                copies,
            )
    for unit, copies in zip(old, spare, strict=True):
        if copies:
            yield Swap(
                name,
                title,
                "count" if unit.look in new_by_look else "removed",
                unit,
                new_by_look.get(unit.look),
                copies,
                0,
            )


def _without_look(swaps: Sequence[Swap], prints: Fingerprints) -> list[Swap]:
    """A new piece gets the back that the player's deck has, or it could be told from the rest face down."""
    old_backs = {
        prints.of(swap.new.copy.back): swap.old.copy.back
        for swap in swaps
        if swap.old
        and swap.new
        and swap.new.copy.back
        and swap.old.back_content == swap.new.back_content
        and swap.old.copy.front[:2] == swap.new.copy.front[:2]
    }
    kept = []
    for swap in swaps:
        if swap.kind == "look":
            more = swap.add - swap.remove
            swap = swap._replace(kind="count", remove=max(0, -more), add=max(0, more))
        if swap.new and (back := old_backs.get(prints.of(swap.new.copy.back))):
            swap = swap._replace(new=swap.new._replace(copy=swap.new.copy._replace(back=back)))
        kept += [swap] if swap.add or swap.remove else []
    return kept
