"""Values as a spreadsheet user expects them: a cell prints as typed, computes as a number, and a blank stays blank."""

import math
import re
from functools import lru_cache
from typing import TypeAlias

from pnp.diagnostics import Fault, quoted

Value: TypeAlias = str | float | bool | tuple["Value", ...]
LONGEST_TEXT = 100_000

_NUMBER = re.compile(r"[+\-−–]?(?:[0-9]{1,15}(?:[.,][0-9]{1,20})?|\.[0-9]{1,20})")
_THOUSANDS_OR_DECIMAL = re.compile(r"[+\-−–]?[1-9][0-9]{0,2},[0-9]{3}")
_NO = frozenset({"", "no", "false", "n", "nein", "non", "falsch", "faux", "falso"})


def column_name(header: str) -> str:
    """`Card Name` is `card_name` in an expression."""
    name = re.sub(r"[\W_]+", "_", header.casefold()).strip("_")
    return f"_{name}" if name[:1].isdigit() else name


@lru_cache(maxsize=8192)
def _parse(text: str) -> float | None:
    text = text.strip()
    if not _NUMBER.fullmatch(text) or _THOUSANDS_OR_DECIMAL.fullmatch(text):
        return None
    return float(text.replace(",", ".").replace("−", "-").replace("–", "-"))


def as_number(value: Value) -> float | None:
    if isinstance(value, str):
        return _parse(value)
    return None if isinstance(value, tuple) else float(value)


def number(value: Value) -> float:
    result = as_number(value)
    if result is not None:
        return result
    typed = as_text(value)
    if _THOUSANDS_OR_DECIMAL.fullmatch(typed):
        hint = f"Write {typed.replace(',', '')} for thousands, or {typed.replace(',', '.')} for the decimal."
        raise Fault("not-a-number", f"{quoted(typed)} could be thousands or a decimal", hint, about=typed)
    raise Fault("not-a-number", f"{quoted(typed)} is not a number, but one is needed here", about=typed)


def finite(result: float) -> float:
    if not math.isfinite(result) or abs(result) > 1e18:
        raise Fault("limit", "the result is too large a number")
    return result


def as_text(value: Value) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return bounded(", ".join(map(as_text, value)))
    return str(int(value)) if value == int(value) else f"{value:.6f}".rstrip("0").rstrip(".")


def bounded(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise Fault("limit", f"the text is longer than {LONGEST_TEXT:,} characters")
    return text


def is_true(value: Value) -> bool:
    if isinstance(value, str):
        return value.strip().casefold() not in _NO and _parse(value) != 0
    return bool(value)


def sort_key(value: Value) -> tuple[int, float, str]:
    """Numbers by value, then words whatever their case. Two values are equal when their keys are."""
    figure = None if isinstance(value, bool) else as_number(value)
    return (1, 0, as_text(value).casefold().replace("\u00a0", " ")) if figure is None else (0, round(figure, 9), "")


def equal(left: Value, right: Value) -> bool:
    if right == "" and isinstance(left, str):
        return not left
    if isinstance(left, bool) or isinstance(right, bool):
        return is_true(left) == is_true(right)
    return sort_key(left) == sort_key(right)


def items(value: Value) -> tuple[Value, ...]:
    return value if isinstance(value, tuple) else (value,)
