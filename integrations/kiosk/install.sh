#!/usr/bin/env bash
# Makes the kiosk start with the labwc desktop. Run it as the user who logs in, not with sudo.
# Usage: bash install.sh [--uninstall]
set -euo pipefail

here=$(cd "$(dirname "$(readlink -f "$0")")" && pwd)
autostart="${XDG_CONFIG_HOME:-$HOME/.config}/labwc/autostart"
user_rules="${autostart%/*}/rc.xml"
system_folders=${XDG_CONFIG_DIRS:-/etc/xdg}
system_rules="${system_folders%%:*}/labwc/rc.xml"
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
# Shown to whoever wins a game
message =
# A picture in this folder, such as logo.png
logo =
# night, daylight, retro or contrast
theme = night
# Some of en, de, es, fr, ja and zh. Visitors can switch among them.
lang = en
# off, on or effects
sound = off
# auto, full, or light for a Pi that stutters
motion = auto
# easy, medium or hard
difficulty = easy
# Such as 9:00-17:30. Outside them the screen is dark.
hours =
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

# Each rule that is changed or added gets an attribute that says so, which labwc passes over.
change_rules='s/(<touch [^>]*mouseEmulation=)"yes"/\1"no" tinselKiosk="changed"/g'
restore_rules='s/"no" tinselKiosk="changed"/"yes"/g;s/<touch [^>]*tinselKiosk="added"[^>]*>\n?//g'

acts_as_mouse() {
  grep -qs '<touch [^>]*mouseEmulation="yes"' "$1"
}

labwc_version() {
  labwc --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)+' | head -n 1 || true
}

# The Pi reads the system's rules before the user's, and before labwc 0.8.4 the first rule for a display wins.
system_rule_wins() {
  local version
  version=$(labwc_version)
  [[ -n $version ]] && ! printf '%s\n' 0.8.4 "$version" | sort -CV && acts_as_mouse "$system_rules"
}

use_multitouch() {
  local rules
  [[ -f $user_rules ]] || install -m 644 "$system_rules" "$user_rules"
  if grep -q '<touch ' "$user_rules"; then
    sed -i --follow-symlinks -E "$change_rules" "$user_rules"
  else
    rules=$(sed -nE 's/^[[:space:]]*(<touch [^>]*mouseEmulation=)"yes"([^>]*\/>).*/\1"no" tinselKiosk="added"\2/p' "$system_rules")
    rules=$(sed -E 's/[&|\\]/\\&/g' <<<"$rules")
    sed -i --follow-symlinks -E "s|</[a-z]+_config>|${rules//$'\n'/\\n}\\n&|" "$user_rules"
  fi
  grep -q tinselKiosk "$user_rules" || echo "Choose Multitouch in Screen Configuration: $user_rules was left as it is."
}

use_multitouch_in_system() {
  sudo sed -i --follow-symlinks -E "$change_rules" "$system_rules" ||
    echo "Multitouch is still off: $system_rules could not be changed."
}

undo_multitouch() {
  if grep -qs tinselKiosk "$system_rules"; then
    sudo sed -i --follow-symlinks -zE "$restore_rules" "$system_rules" ||
      echo "Multitouch is still on: $system_rules could not be changed."
  fi
  grep -qs tinselKiosk "$user_rules" || return 0
  sed -i --follow-symlinks -zE "$restore_rules" "$user_rules"
  if [[ ! -L $user_rules ]] && cmp -s "$user_rules" "$system_rules"; then rm "$user_rules"; fi
}

offer_multitouch() {
  local answer='' rules=$system_rules
  if grep -qs '<touch ' "$user_rules"; then rules=$user_rules; fi
  acts_as_mouse "$rules" || system_rule_wins || return 0
  if system_rule_wins; then
    echo "labwc $(labwc_version) goes by the touch rules in $system_rules, so multitouch needs sudo to change that file."
  elif [[ -z $(labwc_version) ]]; then
    echo "labwc's version is unknown. Before 0.8.4, multitouch also needs mouseEmulation=\"no\" in $system_rules."
  fi
  echo "The touch display acts as a mouse, so a second finger does nothing. Turn multitouch on? [y/N]"
  read -r answer || true
  [[ $answer == [yY]* ]] || return 0
  if acts_as_mouse "$rules"; then use_multitouch; fi
  if system_rule_wins; then use_multitouch_in_system; fi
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
  offer_multitouch
  echo "Installed. The kiosk starts at the next login. To stop it: bash \"$here/tinsel-kiosk\" stop"
  ;;
--uninstall)
  remove_our_line
  undo_multitouch
  echo "Uninstalled. The scores are still in ${XDG_STATE_HOME:-$HOME/.local/state}/tinsel-kiosk"
  ;;
*)
  echo "Use: bash install.sh [--uninstall]" >&2
  exit 1
  ;;
esac
