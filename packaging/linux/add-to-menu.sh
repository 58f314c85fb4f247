#!/bin/sh
# Puts the game, with its icon, in this user's application menu. Run it again after moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
entry=${XDG_DATA_HOME:-$HOME/.local/share}/applications/shadow-snake.desktop

# A desktop entry escapes a path twice: once inside the quotes, and once more as a value.
escaped() { sed 's/\\/\\\\/g'; }
program=$(printf '%s' "$here/shadow-snake" | sed 's/["`$\\]/\\&/g; s/%/%%/g' | escaped)
icon=$(printf '%s' "$here/shadow-snake.png" | escaped)

mkdir -p "$(dirname "$entry")"
{
    grep -Ev '^(#|Exec=|Icon=)' "$here/shadow-snake.desktop"
    printf 'Exec=env "%s" %%f\nIcon=%s\n' "$program" "$icon"
} >"$entry"
echo "Added $entry. Delete that file to take the game off the menu."
