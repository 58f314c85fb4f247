"""The window: the loop, scenes, boards, widgets and input. It is handed the puzzles, and names none."""
