"""Cell markup: **bold**, *italic*, line breaks, :icon:, <b>, <i> and <br>. Anything else prints as typed."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

MAYBE_MARKUP = re.compile(r"[*<\\:]")
_TOKEN = re.compile(r"\\[*:<]|\*+|</?[bi]>|<br ?/?>|:(?=(?P<icon>[^\W_][\w-]*):)", re.IGNORECASE)
_LINE_BREAK = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")


class Span(NamedTuple):
    """For an icon, `text` is its name. `tag` is the caller's own label, by which it can find the words again."""

    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False
    tag: str = ""


def cleaned(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    text = _CONTROL.sub("", _LINE_BREAK.sub("\n", text)).replace("\t", " ")
    return unicodedata.normalize("NFC", text)


def escaped(text: str) -> str:
    """Text that prints as typed."""
    return re.sub(r"[*<]|:(?=\S)", r"\\\g<0>", text)


def self_contained(text: str) -> str:
    """The same markup, with no loose star that could pair with one in the text set beside it."""
    if "*" not in text:
        return text
    marks = {"icon": ":{}:", "open": "<{}>", "close": "</{}>"}
    return "".join(
        marks[kind].format(content) if kind in marks else re.sub("[*<]", r"\\\g<0>", content)
        for kind, content in _tokens(text, lambda _: False)
    )


def parse_markup(text: str, is_icon: Callable[[str], bool] = lambda _: False) -> list[Span]:
    """`is_icon` decides `Range:melee:3`, where a colon follows a letter. Elsewhere `:word:` is always an icon."""
    if not MAYBE_MARKUP.search(text):
        return [Span(text)]
    spans: list[Span] = []
    depth = {"b": 0, "i": 0}
    for kind, content in _tokens(text, is_icon):
        if kind in ("open", "close"):
            depth[content] = max(0, depth[content] + (1 if kind == "open" else -1))
            continue
        span = Span(content, depth["b"] > 0, depth["i"] > 0, kind == "icon")
        if spans and not span.is_icon and spans[-1][1:] == span[1:]:
            spans[-1] = span._replace(text=spans[-1].text + content)
        elif content:
            spans.append(span)
    return spans


def plain_text(text: str) -> str:
    return "".join(f":{span.text}:" if span.is_icon else span.text for span in parse_markup(cleaned(text)))


def _tokens(text: str, is_icon: Callable[[str], bool]) -> list[tuple[str, str]]:
    tokens: list[tuple[str, str]] = []
    waiting: dict[str, int] = {}  # stars that open only if their closing stars are found
    position = 0
    while match := _TOKEN.search(text, position):
        tokens.append(("text", text[position : match.start()]))
        mark, position = match[0].lower(), match.end()
        before, after = text[match.start() - 1 : match.start()] or " ", text[position : position + 1] or " "
        if name := match["icon"]:
            found = not (before.isalpha() or name[0].isdigit()) or (is_icon(name) and not before.isdigit())
            tokens.append(("icon", name) if found else ("text", ":"))
            position += len(name) + 1 if found else 0
        elif mark[0] == "\\":
            tokens.append(("text", mark[1]))
        elif mark.startswith("<br"):
            tokens.append(("text", "\n"))
        elif mark[0] == "<":
            tokens.append(("close" if "/" in mark else "open", mark[-2]))
        else:
            _add_stars(mark, before, after, tokens, waiting)
    return [*tokens, ("text", text[position:])]


def _add_stars(stars: str, before: str, after: str, tokens: list[tuple[str, str]], waiting: dict[str, int]) -> None:
    # A lone star between letters or digits is a times sign, and so are two between digits.
    inside = (before.isdigit() and after.isdigit()) if len(stars) > 1 else (_is_operand(before) and _is_operand(after))
    if len(stars) > 3 or inside:
        tokens.append(("text", stars))
        return
    for style in {1: "i", 2: "b", 3: "bi"}[len(stars)]:
        if style in waiting and not before.isspace():
            tokens[waiting.pop(style)] = ("open", style)
            tokens.append(("close", style))
            continue
        if not after.isspace() and after not in ")]/,;" and not (style == "i" and _is_operand(before)):
            waiting[style] = len(tokens)
        tokens.append(("text", "**" if style == "b" else "*"))


def _is_operand(character: str) -> bool:
    # Chinese and Japanese have no spaces, so there a star between letters is emphasis.
    return character.isalnum() and character < "\u2e80"
