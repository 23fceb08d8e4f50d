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
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run

  gates:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
      - uses: ./
        with:
          install: false
          build: scripts/run --version
          bench: build/bin/mazebench
      - name: The gate on counts, and the default run with its charts
        if: ${{ !cancelled() }}
        run: |
          scripts/count-gate baselines --format markdown | tee -a "$GITHUB_STEP_SUMMARY"
          scripts/run
          build/bin/mazebench report results/results.json --format markdown >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: results-and-charts
          path: results/
