# Wine on the attic's machine, with Windows Python and a copy of the checkout, for a user who is not root.
# What takes long to make is kept in build/trials/wine. Delete its root/home to give that user a new start.
# shellcheck shell=bash disable=SC2154,SC2034

wine_qt=6.8.3 # 6.12 needs functions of Windows that Wine 10 lacks
cache=$kept/wine
root=$cache/root
drive=$root/home/zoe/.wine/drive_c
profile=$drive/users/Zoë
copy="$profile/Zoë's games"

# Its mounts end with each command, and Wine's server with the namespace.
# shellcheck disable=SC2016
in_root=(unshare --mount sh -c 'for part in proc sys dev; do mount --rbind /$part "$0/$part" || exit; done; exec "$@"' "$root")
as_zoe() {
  in_attic_for 7200 "${in_root[@]}" chroot --userspec=1000:1000 "$root" env -i \
    PATH=/usr/bin HOME=/home/zoe USER=Zoë LANG=C.UTF-8 DISPLAY=:7 WINEDEBUG=-all 'WINEDLLOVERRIDES=mscoree,mshtml,winealsa.drv=' \
    'WINEPATH=C:\Python;C:\Python\Library\bin' PIP_NO_INDEX=1 'PIP_FIND_LINKS=Z:\wheels' \
    'LANTERNWOOD_PINS=Z:\wheels\pins.txt' "$@"
}

# Python under Wine takes only pipes for its standard streams.
wine() { cat | as_zoe env --chdir="${copy#"$root"}" wine "$@" 2>&1 | cat; }
venv_python() { wine '.venv\Scripts\python.exe' "$@"; }
set_up_with() { wine python -c "import runpy; runpy.run_path('packaging/run.py')['set_up']('$1')"; }

# Debian 12's Wine 8 runs neither Qt nor cryptography. The installer is a 32-bit program.
install_wine() {
  step "Debian 13 with Wine, NSIS and Windows Python"
  rm -rf --one-file-system "$root"
  debootstrap --variant=minbase trixie "$root" >/dev/null
  install -m 755 /dev/stdin "$root/usr/sbin/policy-rc.d" <<<$'#!/bin/sh\nexit 101' # apt starts no service
  "${in_root[@]}" chroot "$root" sh -ec 'dpkg --add-architecture i386; useradd --uid 1000 zoe; apt-get update -qq
    apt-get install -qq --no-install-recommends wine wine64 wine32:i386 fonts-wine fonts-dejavu-core nsis python3' >/dev/null
  micromamba create --quiet --yes --prefix "$root/opt/python" --platform win-64 --channel conda-forge python=3.11
  touch "$root/complete"
}

# Wine reaches no index. pip would judge the markers by this system, so it gets all but the Macs' pins without them.
fetch_wheels() {
  sed -E "/== 'darwin'/d; s/ ;.*//; s/^(pyside6-.*|shiboken6)==.*/\1==$wine_qt/" "$checkout/packaging/pins.txt" >pins.txt
  cmp -s pins.txt "$root/wheels/pins.txt" && return
  python3 -m pip download --no-deps --only-binary=:all: --platform win_amd64 --python-version 3.11 \
    --dest "$root/wheels" --requirement pins.txt >pip.log 2>&1 || fail "$(tail pip.log)"
  cp pins.txt "$root/wheels"
}

# As it is now, committed or not, and without links, as Git for Windows would leave it.
copy_checkout() {
  mkdir -p "$copy"
  find "$copy" -mindepth 1 -maxdepth 1 ! -name .venv -exec rm -rf {} +
  git -C "$checkout" ls-files -z --cached --others --exclude-standard ':!packaging/dev' |
    tar -C "$checkout" --null --files-from=- --ignore-failed-read -c | tar -C "$copy" -x
  set_up_checkout test
  cp "$checkout/resources/phone/libraries.js" "$copy/resources/phone" # Wine has no way to npm
  [ -e "$drive/Python" ] || cp -a "$root/opt/python" "$drive/Python"
  chown -R 1000:1000 "$root/home/zoe"
}

start_wine() {
  mkdir -p "$cache"
  exec 9>"$cache/lock"
  flock --nonblock 9 || fail "another trial is using Wine"
  [ -e "$root/complete" ] || install_wine
  fetch_wheels
  little_lan 1600x900
  install -d -o 1000 -g 1000 "$root/home/zoe"{,/.wine}
  # Started now, Wine's own services hold no later command's pipe open.
  as_zoe sh -c 'wineserver --persistent && wine wineboot' &>/dev/null
  rm -rf "$profile/AppData/Local/Lanternwood"
  copy_checkout
  wine python -VV
  as_zoe wine --version
}

has_window() { in_attic xdotool search --onlyvisible --name "^$1\$" >/dev/null; }

# Keep a picture of the open window under this name.
photograph() {
  eventually is_painted "$kept/$1.png"
  sleep 5
  is_painted "$kept/$1.png"
  echo "Look at $kept/$1.png"
}

check_log() {
  if grep -A20 Unexpected "$profile/AppData/Local/Lanternwood/Logs/lanternwood.log"; then fail "the app met an error"; fi
}
