"""Everything the game keeps on disk. docs/formats.md describes the files."""
