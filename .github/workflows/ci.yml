name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Tests in network namespaces, linters, types and the wheel
        run: sudo env "PATH=$PATH" CI=true bash .ci/run

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old Linux, since a .deb needs libraries as new as those it was built on.
          - { system: ubuntu-22.04, program: dist/lanternwood/lanternwood, installer: dist/*.deb }
          - { system: windows-latest, program: dist/lanternwood/lanternwood-cli.exe, installer: dist/*-setup.exe }
          - { system: macos-latest, program: dist/Lanternwood.app/Contents/MacOS/lanternwood, installer: dist/*.dmg }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes libegl1 libgl1 libxcb-{cursor0,icccm4,keysyms1,shape0} libxkbcommon-x11-0 \
            libwayland-cursor0 libpulse0 libva-drm2 libspeechd2 patchelf
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco upgrade nsis --no-progress --yes
      - name: Test
        run: env -u CI python packaging/run.py test # without root, the tests that need namespaces skip
      - name: Build
        if: ${{ !cancelled() }}
        run: python packaging/make_package.py
      - name: Play both games in the bundle
        if: ${{ !cancelled() }}
        run: |
          for game in forest kingdom; do
            ${{ matrix.program }} simulate "$game" --bots normal,easy --games 4 --jobs 2
          done
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: lanternwood-${{ runner.os }}
          path: ${{ matrix.installer }}
          if-no-files-found: error
