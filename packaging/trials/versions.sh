# shellcheck shell=bash disable=SC2154

try() {
  local pins
  case ${1:-} in
  lowest) pins=pins-lowest.txt ;;
  newest) pins=pins.txt ;;
  *) fail "say lowest or newest, and then which Python" ;;
  esac
  git clone --quiet "$checkout" clone
  step "$("${2:-python3}" --version) with $pins"
  LANTERNWOOD_PINS=clone/packaging/$pins "${2:-python3}" clone/packaging/run.py test "${@:3}"
}
