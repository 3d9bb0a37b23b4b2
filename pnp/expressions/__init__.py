"""The one expression language, for placeholders, `when`, `--where`, checks and the rulebook."""
