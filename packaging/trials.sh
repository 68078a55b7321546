#!/usr/bin/env bash
# Try the packages as their users get them, far from the checkout.
#
#   packaging/trials.sh installs          the wheel, the source archive and a git URL each play both games
#   packaging/trials.sh deb               dist/'s .deb in a new Debian without Python, with a guest from dist/'s wheel
#   packaging/trials.sh fresh [ARG...]    the last commit's run.py in a new Debian with only Python; ARGs go to pytest
#
# deb and fresh need root, and the packages that docs/installing.md names. Their pictures go to build/trials.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
kept=$checkout/build/trials
work=$(mktemp -d)
root=$work/root
attic=lw$$-attic sofa=lw$$-sofa
games=(forest kingdom)
export LANTERNWOOD_HOME=$work/home DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8
mkdir -p "$kept"
cd "$work"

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
  for _ in $(seq 240); do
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

install_in_venv() {
  [ -d venv ] || python3 -m venv venv
  venv/bin/pip uninstall --yes lanternwood >pip.log 2>&1
  venv/bin/pip install --constraint "$checkout/packaging/pins.txt" "$1" >pip.log 2>&1 || fail "$(tail pip.log)"
}

new_debian() {
  step "A new Debian"
  if [ -e "$kept/debian.tar" ]; then
    mkdir "$root"
    tar -C "$root" -xf "$kept/debian.tar"
  else
    debootstrap --variant=minbase bookworm "$root" >/dev/null
    tar -C "$root" -cf debian.tar .
    mv debian.tar "$kept"
  fi
  cp /etc/resolv.conf /etc/hosts "$root/etc"
  install -m 755 /dev/stdin "$root/usr/sbin/policy-rc.d" <<<$'#!/bin/sh\nexit 101' # apt starts no service
  # Its mounts and processes end with each command. It trusts the certificates that this machine trusts.
  cp /etc/ssl/certs/ca-certificates.crt "$root/etc/trusted.crt"
  # shellcheck disable=SC2016
  debian=(unshare --mount --pid --fork --kill-child
    sh -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' "$root"
    env -i PATH=/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 DISPLAY=:7 PIP_CERT=/etc/trusted.crt
    DEBIAN_FRONTEND=noninteractive LANTERNWOOD_HOME=/root/lanternwood)
  "${debian[@]}" apt-get update -qq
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
  in_attic Xvfb :7 -screen 0 1280x720x24 -nolock -nolisten unix 2>/dev/null &
  eventually in_attic xdotool getdisplaygeometry
}
in_attic() { DISPLAY=:7 ip netns exec "$attic" timeout 600 "$@"; }
on_sofa() { ip netns exec "$sofa" timeout 600 "$@"; }

is_painted() { in_attic import -window root "$1" && [ "$(identify -format %k "$1")" -gt 5000 ]; }

# Open the window with this command, keep its picture under this name, and close it as a log-out would.
photograph() {
  local picture=$kept/$1.png
  # shellcheck disable=SC2016
  in_attic "${debian[@]}" sh -c '"$@" & until [ -e /seen ]; do sleep 0.2; done; kill $! && wait $!' sh "${@:2}" &
  eventually is_painted "$picture"
  sleep 8
  is_painted "$picture"
  touch "$root/seen"
  wait $!
  rm "$root/seen"
  if grep -A20 Unexpected "$root/root/lanternwood/logs/lanternwood.log"; then fail "the window met an error"; fi
  echo "Look at $picture"
}

try_installs() {
  python3 -c 'import runpy, sys; runpy.run_path(sys.argv[1])["set_up"]("build")' "$checkout/packaging/run.py"
  git clone --quiet "$checkout" clone
  "$checkout/.venv/bin/python" -m build --no-isolation --outdir dist clone
  mv clone/tests clone/pyproject.toml .
  rm -rf clone
  for source in "$(echo "$work"/dist/*.whl)[test]" "$work"/dist/*.tar.gz "git+file://$checkout"; do
    step "$source"
    install_in_venv "$source"
    simulate_both venv/bin/lanternwood
    venv/bin/pytest --quiet tests/ui/screens/table/test_whole_games.py -k guided
  done
}

try_deb() {
  local deb wheel findings
  deb=$(printf '%s\n' "$checkout"/dist/*.deb | sort -V | tail -1)
  wheel=$(printf '%s\n' "$checkout"/dist/*.whl | sort -V | tail -1)
  [ -e "$deb" ] || fail "build it first: python packaging/make_package.py"
  [ "$(stat -c %s "$deb")" -lt 90000000 ] || fail "$deb is over 90 MB"
  new_debian
  step "$deb"
  cp "$deb" "$root/tmp/lanternwood.deb"
  "${debian[@]}" apt-get install -qq --no-install-recommends /tmp/lanternwood.deb >/dev/null
  if compgen -G "$root/usr/bin/python*"; then fail "the package brought a Python along"; fi
  simulate_both "${debian[@]}" lanternwood
  install_in_venv "$wheel"
  little_lan
  photograph deb-home lanternwood
  for game in "${games[@]}"; do
    step "A game of $game: the .deb hosts and opens its window on the table, and the wheel is the guest"
    in_attic "${debian[@]}" lanternwood host "$game" --seats open,normal --code fox --pace 0.3 \
      --save "/root/$game.lanternwood" --json &
    local host=$!
    on_sofa venv/bin/lanternwood discover --wait 15 --json | grep "$game"
    on_sofa venv/bin/lanternwood join 10.77.0.1 --name Guest --code fox --bot normal --pace 0.3 --json >"$game.log" &
    local guest=$!
    eventually grep update "$game.log"
    photograph "deb-$game-table" lanternwood join 10.77.0.1 --name Gran --code fox
    wait $host
    wait $guest
    grep '"verified": true' "$game.log"
    photograph "deb-$game-save" lanternwood "/root/$game.lanternwood"
  done
  step "desktop-file-validate, appstreamcli and lintian"
  desktop-file-validate "$root/usr/share/applications/lanternwood.desktop"
  findings=$(appstreamcli validate --no-net "$root"/usr/share/metainfo/*.xml || true)
  echo "$findings"
  # The project has no website, so that finding stands.
  if grep '^[EW]:' <<<"$findings" | grep -v url-homepage-missing; then fail AppStream; fi
  lintian --allow-root --fail-on error,warning "$deb"
}

try_fresh() {
  new_debian
  "${debian[@]}" apt-get install -qq --no-install-recommends python3 >/dev/null
  local run=(python3 "/root/Zoë's games/packaging/run.py")
  git -c core.symlinks=false clone --quiet "$checkout" "$root/root/Zoë's games"
  step "python3 packaging/run.py test $*"
  local tests=passed
  "${debian[@]}" "${run[@]}" test "$@" 2>"$kept/fresh-set-up.log" || tests=failed
  step "python3 packaging/run.py"
  little_lan
  photograph fresh-home "${run[@]}"
  [ $tests = passed ] || fail "the test command; its set-up is in $kept/fresh-set-up.log"
}

case ${1:-} in
installs | deb | fresh) "try_$1" "${@:2}" </dev/null ;;
*) sed -n '2,8s/^# \?//p' "$checkout/packaging/trials.sh" >&2 && exit 2 ;;
esac
step "The trial \"$1\" passed."
