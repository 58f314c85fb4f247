"""The rules, level formats and undo history. Immutable values, standard library only."""
