"""Routes, hints, overlays and generators. Knows no window, file or process."""
