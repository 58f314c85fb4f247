"""Colours, type, sprites and a few widgets. Screens lay themselves out anew each time they are drawn."""
