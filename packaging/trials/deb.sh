# shellcheck shell=bash disable=SC2154

. "$checkout/packaging/trials/bare_debian.sh"

try() {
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
  seat_a_phone in_attic "${debian[@]}" lanternwood
  step "desktop-file-validate, appstreamcli and lintian"
  desktop-file-validate "$root/usr/share/applications/lanternwood.desktop"
  findings=$(appstreamcli validate --no-net "$root"/usr/share/metainfo/*.xml || true)
  echo "$findings"
  # The project has no website, so that finding stands.
  if grep '^[EW]:' <<<"$findings" | grep -v url-homepage-missing; then fail AppStream; fi
  lintian --allow-root --fail-on error,warning "$deb"
}
