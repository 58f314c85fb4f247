"""The journey's pictures: the map of the land, and the scenes on the story's cards."""
