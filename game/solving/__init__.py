"""Solving beside the window: scenes ask the desk, and one worker process answers."""
