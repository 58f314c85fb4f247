"""Turns keys, the mouse and gamepads into actions."""
