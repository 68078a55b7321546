#!/usr/bin/env bash
# Try the packages as their users get them, far from the checkout.
#
#   packaging/trials.sh installs               the wheel, the source archive and a git URL each play both games
#   packaging/trials.sh versions WHICH PYTHON  the tests with the lowest or the newest libraries, on that Python
#   packaging/trials.sh deb                    dist/'s .deb in a new Debian without Python, with a guest from the wheel
#   packaging/trials.sh fresh [ARG...]         the last commit's run.py in a new Debian with only Python; ARGs go to pytest
#   packaging/trials.sh wine-run [ARG...]      run.py under Wine: the window, then the tests; ARGs go to pytest
#   packaging/trials.sh wine-screens [ARG...]  every screen under Wine; ARGs go to tests.pictures
#   packaging/trials.sh wine-party             a window under Wine hosts, hands over and joins, with Linux and a phone
#   packaging/trials.sh wine-installer         the Windows installer: built, installed, upgraded and removed under Wine
#
# All but installs need root, and the packages that docs/contributing/building.md names. Their pictures go to build/trials.
set -euo pipefail

trials=$(cd "$(dirname "$0")/trials" && pwd)
if ! grep -qs '^try()' "$trials/${1:-}.sh"; then
  sed -n '2,/^set /s/^# \?//p' "$0" >&2
  exit 2
fi
. "$trials/common.sh"
# shellcheck disable=SC1090
. "$trials/$1.sh"
try "${@:2}" </dev/null
step "The trial \"$1\" passed."
