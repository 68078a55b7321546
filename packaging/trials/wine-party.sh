# Wine is in the attic. The sofa has Linux, and a phone. tests/packaging/party_window.py works the windows.
# shellcheck shell=bash disable=SC2154

. "$checkout/packaging/trials/wine.sh"

linux_python() { PYTHONPATH=$checkout QT_QPA_PLATFORM=offscreen on_sofa "$checkout/.venv/bin/python" "$@"; }
wine_window() { venv_python -m tests.packaging.party_window "$@"; }
linux_window() { linux_python -m tests.packaging.party_window "$@"; }

# What the window has printed after this word.
told() { eventually grep "^$1 " window.log && sed -n "s/\r//; s/^$1 //p" window.log; }

keep_pictures() { rm -rf "${kept:?}/$1" && mv "$copy/pictures" "$kept/$1" && echo "Look at $kept/$1"; }

host_a_party() {
  step "Wine hosts a Linux guest, a phone and a bot"
  wine_window party | tee window.log &
  local window=$! code link
  code=$(told code)
  link=$(told link)
  linux_python -m lanternwood.app discover --wait 10 --json | grep 10.77.0.1
  linux_python -m lanternwood.app join 10.77.0.1 --code "$code" --bot normal --pace 0 --json >guest.log &
  local guest=$!
  linux_python -m tests.ui.phone.in_a_browser one_phone "$link" | tee phone.log
  grep -q '"faults": \[\]' phone.log
  wait $guest
  grep '"verified": true' guest.log
  wait $window
  keep_pictures wine-party
}

hand_over() {
  step "$1 hosts $3, and hands the table over to $2"
  rm window.log
  "$1_window" hand_over "$3" | tee window.log &
  local first=$!
  "$2_window" take_over "$(told code)"
  wait $first
  keep_pictures "$1-to-$2"
}

try() {
  set_up_checkout test
  start_wine
  set_up_with test
  host_a_party
  hand_over wine linux forest
  hand_over linux wine kingdom
  check_log
}
