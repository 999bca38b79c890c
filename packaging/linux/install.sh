#!/bin/sh
# Installs Skoolyard for this user: the program, a command, and an entry in the desktop's menu.
# With --remove it takes those away again. Neither touches saves, settings or mods.
set -eu

here=$(dirname "$0")
data=${XDG_DATA_HOME:-$HOME/.local/share}
folder=$HOME/.local/lib/skoolyard
command=$HOME/.local/bin/skoolyard
entry=$data/applications/skoolyard.desktop
icon=$data/icons/hicolor/256x256/apps/skoolyard.png

is_our_command() {
  [ "$(readlink "$command")" = "$folder/skoolyard" ]
}

# A path as one argument of a desktop entry, whose backslashes are read twice.
quoted() {
  printf '"%s"' "$(printf '%s' "$1" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')"
}

add() {
  if { [ -e "$command" ] || [ -L "$command" ]; } && ! is_our_command; then
    echo "error: $command is something else, so move it away first" >&2
    exit 1
  fi
  mkdir -p "$(dirname "$command")" "$(dirname "$entry")" "$(dirname "$icon")"

  # An older version stays until all of this one has been copied.
  trap 'rm -rf "$folder.new"' EXIT
  rm -rf "$folder.new"
  mkdir -p "$folder.new"
  cp "$here/skoolyard" "$folder.new"
  # The browser version is a download of its own.
  [ ! -d "$here/web" ] || cp -R "$here/web" "$folder.new"
  rm -rf "$folder"
  mv "$folder.new" "$folder"

  ln -sf "$folder/skoolyard" "$command"
  cp "$here/skoolyard.png" "$icon"
  # The desktop's PATH may not have the command's folder.
  { grep -v '^Exec=' "$here/skoolyard.desktop" && printf 'Exec=%s\n' "$(quoted "$folder/skoolyard")"; } >"$entry"
  printf "Skoolyard is in the desktop's menu, and its command is %s\n" "$command"
}

remove() {
  if is_our_command; then rm "$command"; fi
  rm -rf "$folder" "$entry" "$icon"
  echo "Skoolyard is removed. Saves, settings and mods are as they were."
}

case "$*" in
  "") add ;;
  --remove) remove ;;
  *)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac
