"""Maps to Frames: at true size to play on, as tiles, and small as diagrams."""
