#!/usr/bin/env bash
# Makes the kiosk start with the labwc desktop. Run it as the user who logs in, not with sudo.
# Usage: bash install.sh [--uninstall]
set -euo pipefail

here=$(cd "$(dirname "$(readlink -f "$0")")" && pwd)
autostart="${XDG_CONFIG_HOME:-$HOME/.config}/labwc/autostart"
marker='# tinsel-kiosk'

remove_our_line() {
  if [[ -f $autostart ]]; then sed -i --follow-symlinks "/ $marker\$/d" "$autostart"; fi
}

add_our_line() {
  local launcher="$here/tinsel-kiosk" quote="'\\''"
  mkdir -p "$(dirname "$autostart")"
  if [[ -s $autostart && -n $(tail -c 1 "$autostart") ]]; then echo >>"$autostart"; fi
  # Through bash, because a copy from a USB stick can lose its permission to run.
  echo "bash '${launcher//\'/$quote}' & $marker" >>"$autostart"
}

write_settings() {
  local pin
  pin=$(shuf -i 100000-999999 -n 1)
  cat >"$here/settings.txt" <<SETTINGS
# Read each time the kiosk starts.
title = Tinsel Arcade
# tree, tetris, or both
games = tree, tetris
# night, daylight, retro or contrast
theme = night
# en, de, es, fr, ja or zh
lang = en
# off, on or effects
sound = off
# easy, medium or hard
difficulty = easy
# Seconds without a touch before the next visitor's turn
idle = 60
pin = $pin
SETTINGS
  echo "The staff PIN is $pin. Change it and the other settings in $here/settings.txt"
}

offer_to_stop_blanking() {
  local answer=
  command -v raspi-config >/dev/null || return 0
  echo "Turn screen blanking off, so that the display stays on? [y/N]"
  read -r answer || true
  if [[ $answer == [yY]* ]]; then sudo raspi-config nonint do_blanking 1; fi
}

if [[ -n ${SUDO_USER:-} && $EUID == 0 ]]; then
  echo "Run this without sudo, as the user who logs in." >&2
  exit 1
fi

case ${1:-} in
'')
  remove_our_line
  add_our_line
  [[ -f $here/settings.txt ]] || write_settings
  offer_to_stop_blanking
  echo "Installed. The kiosk starts at the next login. To stop it: bash \"$here/tinsel-kiosk\" stop"
  ;;
--uninstall)
  remove_our_line
  echo "Uninstalled. The scores are still in ${XDG_STATE_HOME:-$HOME/.local/state}/tinsel-kiosk"
  ;;
*)
  echo "Use: bash install.sh [--uninstall]" >&2
  exit 1
  ;;
esac
