"""The land of the journey's map, for `tools.make_map`."""
