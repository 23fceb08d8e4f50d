name: Other systems

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

jobs:
  archives:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: scripts/test-archives
      - uses: actions/upload-artifact@v7
        with:
          name: archives
          path: dist/
          if-no-files-found: error

  windows:
    needs: archives
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - run: git config --global core.autocrlf false
        shell: bash
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: archives
          path: dist/
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          install: diffutils unzip
          pacboy: >-
            gcc:p cmake:p ninja:p benchmark:p boost:p cli11:p fmt:p nlohmann-json:p
            libzip:p stb:p utf8cpp:p yaml-cpp:p
      - name: Try the download
        run: |
          g++ -std=c++20 -static -I . tests/portable/solver.cpp -o solver.exe
          unzip dist/*-windows-x86_64.zip
          tests/portable/try "$PWD/solver.exe" "$PWD"/mazebench-*/mazebench.exe
      - name: Build, and try that
        run: |
          cmake -S . -B build -G Ninja -DMAZEBENCH_TESTS=OFF -DMAZEBENCH_VIEWER=OFF
          cmake --build build
          tests/portable/try "$PWD/solver.exe" "$PWD/build/bin/mazebench.exe"

  macos:
    runs-on: macos-latest
    defaults:
      run:
        shell: bash -el {0}
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-file: environment.yml
      - run: cmake -S . -B build -G Ninja
      - run: cmake --build build --target mazebench-viewer algorithms_tests portable_solver
      - name: The tests that need nothing of Linux
        run: |
          build/bin/algorithms_tests --gtest_brief=1
          ctest --test-dir build --output-on-failure --no-tests=error -R '^Portable\.'

  release:
    if: github.ref_type == 'tag'
    needs: [archives, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: archives
      - name: Publish the archives and the page, if their version is the tag's
        run: |
          ls "mazebench-${GITHUB_REF_NAME#v}-"*
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload --clobber "$GITHUB_REF_NAME" mazebench-* mazebench.html
