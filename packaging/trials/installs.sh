# shellcheck shell=bash disable=SC2154

try() {
  set_up_checkout build
  git clone --quiet "$checkout" clone
  "$checkout/.venv/bin/python" -m build --outdir dist clone
  mv clone/tests clone/pyproject.toml .
  rm -rf clone
  for source in "$(echo "$work"/dist/*.whl)[test]" "$work"/dist/*.tar.gz "git+file://$checkout"; do
    step "$source"
    install_in_venv "$source"
    simulate_both venv/bin/lanternwood
    venv/bin/pytest --quiet tests/ui/screens/table/test_whole_games.py tests/ui/phone/test_browser.py -k "guided or installed"
  done
}
