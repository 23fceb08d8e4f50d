# Fails a pull request if the solver is wrong, does more work or takes more time.
# Replace OWNER below with the owner of the mazebench repository that you use.
#
# To accept more work on purpose, run `./gate-counts --accept` and commit baseline.json. To accept
# more time, give the pull request the label `accept-slower`.
name: gates

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]

permissions:
  contents: read
  pull-requests: write # for the comment

defaults:
  run:
    shell: bash # with pipefail, so that tee cannot hide a gate's exit code

jobs:
  gates:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - run: sudo apt-get update && sudo apt-get install -y libgtest-dev

      # Generated mazes can miss a slowdown that only real levels show, so gate your own too.
      - name: The gate on time
        uses: OWNER/mazebench@v0.2.0
        continue-on-error: ${{ contains(github.event.pull_request.labels.*.name, 'accept-slower') }}
        with:
          build: cmake -B build -G Ninja && cmake --build build
          bench: build/custom_solver
          arguments: --solver game --moves 4 --family easy,hard --size 64,256 levels/*.scen

      - name: The tests, and the gate on counts
        if: ${{ !cancelled() }}
        run: |
          ctest --test-dir build --output-on-failure --no-tests=error
          ./gate-counts | tee -a "$GITHUB_STEP_SUMMARY"
