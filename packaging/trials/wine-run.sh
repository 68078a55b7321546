# shellcheck shell=bash disable=SC2154

. "$checkout/packaging/trials/wine.sh"

try() {
  start_wine
  rm -rf "$copy/.venv"
  step "python packaging/run.py"
  wine python packaging/run.py >"$kept/wine-set-up.log" &
  local app=$!
  PATIENCE=900 eventually has_window Lanternwood
  photograph wine-home
  in_attic xdotool search --onlyvisible --name '^Lanternwood$' windowfocus --sync
  in_attic xdotool key alt+F4
  wait $app
  check_log
  step "python packaging/run.py test $*"
  wine python packaging/run.py test "$@"
}
