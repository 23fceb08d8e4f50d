name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  gates:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Both gates against the base commit
        # The first push of a branch has nothing before it.
        if: ${{ !github.event.created }}
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: scripts/gates "$BASE" | tee -a "$GITHUB_STEP_SUMMARY"
      - name: The default run and its charts
        if: ${{ !cancelled() }}
        run: |
          scripts/run
          build/bin/mazebench report results/results.json --format markdown >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: results-and-charts
          path: results/
