"""Everything that differs between two editions, and the same as Markdown and JSON."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from pnp.diagnostics import counted
from pnp.document.blocks import ADDED, REMOVED
from pnp.errata.map_facts import JOINT
from pnp.errata.pieces import Swap
from pnp.errata.wording import Reason, Rewording, marked
from pnp.options import PrintOptions

SECTIONS = {
    "changed": "Replace these",
    "added": "Add these",
    "removed": "Take these out",
    "count": "Change how many you have",
    "look": "Changes of look only",
}


class Changes(NamedTuple):
    title: str
    old: str
    new: str
    options: PrintOptions
    swaps: Sequence[Swap]
    rows: Sequence[Rewording]
    passages: Sequence[Rewording]
    pages: Sequence[int]
    reasons: Sequence[Reason]
    left_out: int = 0  # pieces that only look different, with --content-only

    @property
    def is_empty(self) -> bool:
        return not (self.swaps or self.rows or self.passages or self.pages)

    @property
    def heading(self) -> str:
        return f"{self.title}: changes from {self.old} to {self.new}"

    @property
    def overview(self) -> str:
        add, remove = sum(swap.add for swap in self.swaps), sum(swap.remove for swap in self.swaps)
        if not self.swaps:
            return "No piece has changed."
        paper = f" The replacement sheets are for {self.options.paper.name} paper and {self.options.ink} ink."
        return f"Print {counted(add, 'piece')}, and take out {counted(remove, 'old one')}.{paper * bool(add)}"

    @property
    def pages_note(self) -> str:
        numbers = ", ".join(map(str, self.pages))
        return f"In the rulebook, {'pages' if len(self.pages) > 1 else 'page'} {numbers} changed."

    def of_kind(self, kind: str) -> list[Swap]:
        return [swap for swap in self.swaps if swap.kind == kind]

    def reasons_for(self, swap: Swap) -> list[Reason]:
        names = {
            name.casefold()
            for unit in (swap.old, swap.new)
            if unit
            for name in (unit.id, unit.id.partition("/")[0], unit.name)
        }
        names |= {f"{swap.component.casefold()}/{name}" for name in names}
        return [reason for reason in self.reasons if reason.about and reason.about.casefold() in names]

    @property
    def other_reasons(self) -> list[str]:
        attached = {reason for swap in self.swaps if swap.kind != "look" for reason in self.reasons_for(swap)}
        labels = ((", ".join(filter(None, reason[:2])), reason) for reason in self.reasons if reason not in attached)
        return [f"{label}: {reason.text}" if label else reason.text for label, reason in labels]


def instruction(swap: Swap) -> str:
    if swap.kind != "look" and swap.remove and swap.add and swap.unit.spots is not None:
        return "Trim this sheet as you did the old one, and glue it over that."
    if swap.remove and swap.add:
        return f"Take out {swap.remove}, and put in {swap.add}."
    return f"Add {swap.add}." if swap.add else f"Take out {swap.remove}."


def name_of(swap: Swap) -> str:
    """The old name too, since that is what the player looks for."""
    was = swap.old.name if swap.old and swap.kind != "count" else ""
    return (swap.unit.name or "Unnamed piece") + f" (was {was})" * (was not in ("", swap.unit.name))


def kind_of(swap: Swap) -> str:
    """Its component's title, unless its name says that already."""
    return "" if swap.unit.name.startswith(swap.title) else swap.title


def rewordings(swap: Swap) -> list[Rewording]:
    if swap.kind != "changed" or not swap.old or not swap.new:
        return []
    old, new = swap.old.wording, swap.new.wording
    alike: dict[tuple[str, str], list[str]] = {}
    for name in {**new, **old}:
        if old.get(name) != new.get(name):
            was, now = old.get(name, ""), new.get(name, "")
            heads = was.partition(JOINT)[0], now.partition(JOINT)[0]
            # A cell that became another terrain needs only the two names.
            alike.setdefault(heads if swap.new.spots and heads[0] != heads[1] else (was, now), []).append(name)
    return [
        Rewording(", ".join(names[:12]) + f" and {len(names) - 12} more" * (len(names) > 12), *texts)
        for texts, names in alike.items()
    ]


def _literal(text: str) -> str:
    """Text that Markdown, and the HTML that it allows, leaves alone."""
    text = " ".join(text.split()).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"[\\`*_\[\]#|~!@$]|^[-+]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|:(?=//)", r"\\\g<0>", text)


def _marked_line(change: Rewording) -> str:
    fences = {ADDED: "**", REMOVED: "~~", "": ""}
    spans = (span for span in marked(change.old, change.new) if span.text.strip())
    return f"{_literal(change.where)}: " + " ".join(fences[s.tag] + _literal(s.text) + fences[s.tag] for s in spans)


def as_markdown(changes: Changes) -> str:
    lines = [f"# {_literal(changes.heading)}", "", changes.overview]
    for kind, heading in SECTIONS.items():
        if swaps := changes.of_kind(kind):
            lines += ["", f"## {heading}", ""]
        for swap in swaps:
            title = f" ({_literal(kind_of(swap))})" if kind_of(swap) else ""
            lines.append(f"- **{_literal(name_of(swap))}**{title}. {instruction(swap)}")
            lines += [f"  - {_marked_line(change)}" for change in rewordings(swap)]
            lines += [f"  - Why: {_literal(reason.text)}" for reason in changes.reasons_for(swap) if kind != "look"]
    for heading, entries in (
        ("Tables", list(map(_marked_line, changes.rows))),
        ("Rules", [*map(_marked_line, changes.passages), *[changes.pages_note] * bool(changes.pages)]),
        ("Why", list(map(_literal, changes.other_reasons))),
    ):
        lines += ["", f"## {heading}", "", *(f"- {entry}" for entry in entries)] if entries else []
    return "\n".join([*lines, ""])


def as_json(changes: Changes) -> dict[str, Any]:
    pieces = [
        {
            "component": swap.component,
            "id": swap.unit.id,
            "name": swap.unit.name,
            "change": swap.kind,
            "old_id": swap.old.id if swap.old else None,
            "old_name": swap.old.name if swap.old else None,
            "remove": swap.remove,
            "print": swap.add,
            "wording": [change._asdict() for change in rewordings(swap)],
        }
        for swap in changes.swaps
    ]
    return {
        "game": changes.title,
        "from": changes.old,
        "to": changes.new,
        "paper": changes.options.paper.name,
        "ink": changes.options.ink,
        "pieces": pieces,
        "table_rows": [change._asdict() for change in changes.rows],
        "rules": [change._asdict() for change in changes.passages],
        "rulebook_pages": list(changes.pages),
        "reasons": [{"version": version, "piece": about, "reason": text} for version, about, text in changes.reasons],
    }
