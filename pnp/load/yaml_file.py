"""YAML to Entries. Every scalar stays the text that was typed, so `1.10` and `no` survive."""

import re

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode

from pnp.diagnostics import Fault, Place, quoted
from pnp.game.entry import Entry

MOST_VALUES = 50_000
DEEPEST = 40

_QUOTED = re.compile(r""""[^"]*"|'[^']*'""")
_BARE_COLOUR = re.compile(r"[:,\[]\s*(#(?:[0-9a-fA-F]{3,4}){1,2})(?=\s*(?:$|[,\]}#]))")
_BARE_PLACEHOLDER = re.compile(r":\s+((?:[^\s\[{#][^:,\[{]*)?\{[^{}:]+\}[^,]*)")


def parse_yaml(text: str, file: str) -> Entry:
    lines = text.splitlines()
    for number, line in enumerate(lines, 1):
        if "#" in line and (colour := _BARE_COLOUR.search(_QUOTED.sub("''", line))) and line.lstrip()[0] != "#":
            message = f"an unquoted {colour[1]} reads as nothing in YAML, because # starts a comment"
            raise Fault("yaml-quotes", message, f'Put it in quotes: "{colour[1]}"', Place(file, number))
    try:
        root = YAML(typ="base").compose(text)
    except YAMLError as error:
        raise _explained(error, lines, file) from None
    except RecursionError:
        raise Fault("limit", "the file is nested too deeply", place=Place(file)) from None
    return Entry("", Place(file, 1)) if root is None else _Reader(file).entry(root, 0)


def _explained(error: YAMLError, lines: list[str], file: str) -> Fault:
    mark = getattr(error, "problem_mark", None)
    place = Place(file, min(mark.line + 1, len(lines)), mark.column + 1) if mark else Place(file)
    line = lines[place.line - 1] if place.line else ""
    if placeholder := _BARE_PLACEHOLDER.search(_QUOTED.sub("''", line)):
        braces = re.findall(r"\{[^{}]+\}", placeholder[1])[0]
        message = f"an unquoted {braces} reads as a mapping in YAML, not as a placeholder"
        return Fault("yaml-quotes", message, f'Put the whole value in quotes: "{braces} ..."', place)
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return Fault("bad-yaml", "this line is indented with a tab", "Indent with spaces.", place)
    problem = getattr(error, "problem", None) or str(error).splitlines()[0]
    hint = "Check the indenting and brackets here and just above. Text with : # * or { in it needs quotes."
    return Fault("bad-yaml", f"this is not valid YAML: {problem}", hint, place)


class _Reader:
    def __init__(self, file: str) -> None:
        self.file, self.values = file, 0

    def entry(self, node: Node, depth: int, marked: Node | None = None) -> Entry:
        """A value's place is that of its key, so that it points at the line that the user thinks of."""
        mark = (marked or node).start_mark
        place = Place(self.file, mark.line + 1, mark.column + 1)
        self.values += 1
        if self.values > MOST_VALUES or depth > DEEPEST:
            message = f"with its aliases written out, the file is over {MOST_VALUES:,} values long or {DEEPEST} deep"
            raise Fault("limit", message, place=place)
        if isinstance(node, SequenceNode):
            return Entry([self.entry(item, depth + 1) for item in node.value], place)
        if not isinstance(node, MappingNode):
            return Entry(node.value, place)
        merged: dict[str, Entry] = {}
        own: dict[str, Entry] = {}
        for key_node, value_node in node.value:
            key, value = self.entry(key_node, depth + 1).text(), self.entry(value_node, depth + 1, key_node)
            if key == "<<":
                merged |= {k: v for source in reversed(value.sequence()) for k, v in source.mapping().items()}
            elif key in own:
                message = f"{quoted(key)} is given twice, first on line {own[key].place.line}"
                raise Fault("bad-yaml", message, "Remove or rename one of them.", value.place)
            else:
                own[key] = value
        return Entry(merged | own, place)
