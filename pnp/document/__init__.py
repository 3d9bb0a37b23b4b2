"""Running text on pages: for rulebooks, the kit's first page and errata notices."""
