"""A workbook's number as its cell shows it: `007`, `+3`, `50%`, `1/2`."""

import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

_PART = re.compile(
    r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(?P<digits>General|[#0?](?:[#0?,./ ]*[#0?])?)|(.)'
)


def formatted(value: float, code: str) -> str:
    """Thousands are not grouped, since `1,000` would no longer be a number to compute with."""
    sections = code.split(";")
    index = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    parts = list(_PART.finditer(sections[index]))
    if sum(bool(part["digits"]) for part in parts) != 1 or re.search(r"\[[<>=]", code) or len(code) > 100:
        return f"{value:.15g}"
    size = Decimal(f"{abs(value):.15g}") * (100 if any(part[5] == "%" for part in parts) else 1)
    if size >= 10**15:
        return f"{value:.15g}"
    shown = (_digits(size, part["digits"]) if part["digits"] else "".join(part.groups("")) for part in parts)
    return "-" * (value < 0 and not index) + "".join(shown).strip()


def _digits(size: Decimal, pattern: str) -> str:
    if pattern == "General":
        return f"{float(size):.15g}"
    if "/" in pattern:
        fraction = Fraction(size).limit_denominator(10 ** len(pattern.rpartition("/")[2]) - 1)
        whole = int(fraction) if " " in pattern else 0
        return " ".join(str(part) for part in (whole, fraction - whole) if part) or "0"
    before, _, after = pattern.partition(".")
    rounded = size.quantize(Decimal(10) ** -min(len(after), 12), ROUND_HALF_UP)
    units, _, decimals = f"{rounded:f}".partition(".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return units.zfill(before.count("0")) + f".{decimals}" * bool(decimals)
