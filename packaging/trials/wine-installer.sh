# The bundle is built under Wine. Debian's NSIS compiles the installer, through the same make_package.py.
# shellcheck shell=bash disable=SC2154,SC2016

. "$checkout/packaging/trials/wine.sh"

folder=$profile/AppData/Local/Programs/Lanternwood
data=$profile/AppData/Local/Lanternwood
shortcut="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Lanternwood.lnk"
entry='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\local.lanternwood.Lanternwood'
classes='HKCU\Software\Classes'

# With no Python on the path, as on a player's computer.
bare() { cat | as_zoe env -u WINEPATH wine "$@" 2>&1 | cat; }
installed() { bare "${folder#"$root"}/$1" "${@:2}"; }
set_up() { bare "${copy#"$root"}/dist/Lanternwood-$1-setup.exe" /S; }
compile() { as_zoe env --chdir="${copy#"$root"}/packaging" python3 -c "from make_package import *; $1"; }
checksums() { (cd "$1" && find . -type f ! -name uninstall.exe -print0 | sort -z | xargs -0 sha256sum); }
has_worker() { [ "$(bare tasklist | grep -c '^Lanternwood.exe')" = 2 ]; }
machine_state() {
  bare reg query 'HKLM\Software' /s | grep -ai lanternwood || true
  find "$drive" -path "$profile" -prune -o -iname '*lanternwood*' -print
}

build() {
  step "The bundle and the installer"
  wine python -c "import sys; sys.path.append('packaging'); from make_package import *; set_up('build'); make_bundle()"
  compile "make_windows_installer()"
  version=$(compile "print(VERSION)")
  cp "$copy/dist/Lanternwood-$version-setup.exe" "$kept"
  du -h "$kept/Lanternwood-$version-setup.exe"
  # What an upgrade has to replace: other programs, and a library that is no longer used.
  mkdir -p "$copy/older/_internal"
  touch "$copy"/older/{Lanternwood.exe,lanternwood-cli.exe,_internal/stale.dll}
  compile "make_windows_installer(ROOT / 'older', '0.1')"
}

install_and_upgrade() {
  step "Installing, for this user only"
  grep -aq 'level="asInvoker"' "$kept/Lanternwood-$version-setup.exe" || fail "it asks for an administrator"
  set_up 0.1
  ls "$folder/_internal/stale.dll" "$shortcut"
  [ -z "$(machine_state)" ] || fail "it wrote outside the user's own: $(machine_state)"
  step "Upgrading in place"
  set_up "$version"
  diff <(checksums "$copy/dist/lanternwood") <(checksums "$folder")
  bare reg query "$entry" /v DisplayVersion | grep -F "$version"
}

use() {
  step "Workers, in the program with a console and the one without"
  simulate_both installed lanternwood-cli.exe
  simulate_both installed Lanternwood.exe
  step "The one hosts. The other watches, and checks the game in its worker"
  installed lanternwood-cli.exe host forest --seats easy,easy --option treasures_to_win=1 --pace 2 --code fox \
    --phones --json | tee host.log &
  local host=$!
  eventually grep listening host.log
  installed Lanternwood.exe join 127.0.0.1 --code fox &
  local app=$!
  wait $host
  eventually has_worker
  photograph wine-end
  bare taskkill /im Lanternwood.exe
  wait $app
}

open_a_save() {
  step "Opening that save as a double click does"
  # Windows shows a user's own file types in HKEY_CLASSES_ROOT, and Wine does not.
  for key in .lanternwood Lanternwood.Save; do bare reg copy "$classes\\$key" "HKCR\\$key" /s /f; done
  local save=("$data"/saves/*.lanternwood)
  cp -p "${save[0]}" "$profile/Zoë's game.lanternwood"
  bare start /wait "C:\\users\\Zoë\\Zoë's game.lanternwood" &
  local app=$!
  eventually has_window Lanternwood
  for key in .lanternwood Lanternwood.Save; do bare reg delete "HKCR\\$key" /f; done
  step "An upgrade refuses while the app is open"
  if set_up "$version"; then fail "it did not"; fi
  diff <(checksums "$copy/dist/lanternwood") <(checksums "$folder")
  photograph wine-save
  bare taskkill /im Lanternwood.exe
  wait $app
  check_log
}

fail_at_start() {
  step "With a library of Qt missing, a message box says so"
  rm "$folder/_internal/PySide6/Qt6Widgets.dll"
  bare start /wait /unix "${folder#"$root"}/Lanternwood.exe" &
  local app=$!
  eventually has_window Lanternwood
  sleep 2
  in_attic import -window root -trim "$kept/wine-failure.png"
  echo "Look at $kept/wine-failure.png"
  bare taskkill /im Lanternwood.exe
  if wait $app; then fail "its exit status was 0"; fi
  grep "Unexpected ImportError" "$data/Logs/lanternwood.log"
}

repair_and_uninstall() {
  step "Installing again and uninstalling leave the saves alone"
  checksums "$data" | tee before.txt | grep saves/
  set_up "$version"
  diff <(checksums "$copy/dist/lanternwood") <(checksums "$folder")
  installed uninstall.exe /S
  eventually test ! -e "$folder"
  [ ! -e "$shortcut" ] || fail "the shortcut is left"
  if bare reg query 'HKCU\Software' /s | grep -aiE '^HKEY.*lanternwood'; then fail "keys are left"; fi
  diff before.txt <(checksums "$data")
}

try() {
  start_wine
  build
  install_and_upgrade
  use
  open_a_save
  seat_a_phone installed lanternwood-cli.exe
  fail_at_start
  repair_and_uninstall
}
