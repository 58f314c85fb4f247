"""The screens around play: title, menus, settings and help."""
