"""Solving beside the window: questions join a queue, and one worker process answers."""
