# shellcheck shell=bash disable=SC2154

. "$checkout/packaging/trials/bare_debian.sh"

try() {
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
  seat_a_phone in_attic "${debian[@]}" "${run[@]}"
  [ $tests = passed ] || fail "the test command; its set-up is in $kept/fresh-set-up.log"
}
