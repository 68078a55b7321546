# shellcheck shell=bash disable=SC2154

. "$checkout/packaging/trials/wine.sh"

try() {
  start_wine
  set_up_with test
  venv_python -m tests.pictures --platform windows:fontengine=freetype "$@"
  rm -rf "$kept/wine-screens"
  cp -r "$copy/pictures" "$kept/wine-screens"
  echo "Look at $kept/wine-screens"
}
