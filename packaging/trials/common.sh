# What every trial uses: a folder to work in, its clean-up, and two machines.
# shellcheck shell=bash disable=SC2034

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
kept=$checkout/build/trials
work=$(mktemp -d)
attic=lw$$-attic sofa=lw$$-sofa
games=(forest kingdom)
export LANTERNWOOD_HOME=$work/home DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8
mkdir -p "$kept"
cd "$work" || exit

clean_up() {
  for machine in "$attic" "$sofa"; do
    if [ -e "/run/netns/$machine" ]; then
      ip netns pids "$machine" | xargs -r kill -KILL || true
      ip netns del "$machine"
    fi
  done
  rm -rf --one-file-system "$work"
}
trap clean_up EXIT

step() { printf '\n== %s\n' "$*"; }
fail() { echo "FAILED: $*" >&2 && exit 1; }

eventually() {
  for _ in $(seq $((2 * ${PATIENCE:-120}))); do
    "$@" >/dev/null 2>&1 && return
    sleep 0.5
  done
  fail "never came true: $*"
}

simulate_both() {
  for game in "${games[@]}"; do
    "$@" simulate "$game" --bots normal,easy --games 4 --jobs 2 --json | grep '"finished": 4'
  done
}

set_up_checkout() {
  python3 -c 'import runpy, sys; runpy.run_path(sys.argv[1])["set_up"](sys.argv[2])' "$checkout/packaging/run.py" "$1"
}

install_in_venv() {
  [ -d venv ] || python3 -m venv venv
  venv/bin/pip uninstall --yes lanternwood >pip.log 2>&1
  venv/bin/pip install --constraint "$checkout/packaging/pins.txt" "$1" >pip.log 2>&1 || fail "$(tail pip.log)"
}

# Two machines on one cable, which leads nowhere else. The attic's screen runs outside the new Debian, so that it
# brings no library into it.
little_lan() {
  ip netns add "$attic"
  ip netns add "$sofa"
  ip -n "$attic" link add eth0 type veth peer name eth0 netns "$sofa"
  ip -n "$attic" addr add 10.77.0.1/24 dev eth0
  ip -n "$sofa" addr add 10.77.0.2/24 dev eth0
  for machine in "$attic" "$sofa"; do
    ip -n "$machine" link set lo up
    ip -n "$machine" link set eth0 up
  done
  in_attic_for 7200 Xvfb :7 -screen 0 "${1:-1280x720}x24" -nolock -nolisten unix 2>/dev/null &
  eventually in_attic xdotool getdisplaygeometry
}
in_attic_for() { DISPLAY=:7 ip netns exec "$attic" timeout "$@"; }
in_attic() { in_attic_for 600 "$@"; }
on_sofa() { ip netns exec "$sofa" timeout 600 "$@"; }

is_painted() { in_attic import -window root "$1" && [ "$(identify -format %k "$1")" -gt 5000 ]; }

# This command hosts in the attic, and Chromium plays from the checkout.
seat_a_phone() {
  step "A phone plays a game together with three bots, on a new board"
  set_up_checkout test
  "$@" host forest-together --board new --seats open,normal,normal,normal --option difficulty=little --pace 0 \
    --phones --json >phones.log &
  local host=$!
  eventually grep -q link phones.log
  PYTHONPATH=$checkout on_sofa "$checkout/.venv/bin/python" -m tests.ui.phone.in_a_browser one_phone \
    "$(grep -o 'http://[^"]*' phones.log)" | grep '"faults": \[\]'
  wait $host
  grep finished phones.log
}
