# Builds the base and the head of a pull request, and fails it if the solver is wrong, does more
# work or takes more time. Set two repository variables: MAZEBENCH_GIT_URL, where mazebench's
# source is, and MAZEBENCH_GIT_TAG, the commit to use.
#
# To accept more work on purpose, run `./gate-counts --accept` and commit baseline.json. To accept
# more time, give the pull request the label `accept-slower`.
name: gates

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]

permissions:
  contents: read

defaults:
  run:
    shell: bash # with pipefail, so that tee cannot hide a gate's exit code

jobs:
  gates:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          path: head
      - uses: actions/checkout@v4
        with:
          path: base
          ref: ${{ github.event.pull_request.base.sha }}

      - name: Install the libraries
        run: |
          sudo apt-get update
          sudo apt-get install -y cmake g++ ninja-build libbenchmark-dev libboost-dev \
            libcli11-dev libfmt-dev libgtest-dev nlohmann-json3-dev

      - name: Build mazebench, once for both sides
        env:
          URL: ${{ vars.MAZEBENCH_GIT_URL }}
          TAG: ${{ vars.MAZEBENCH_GIT_TAG }}
        run: |
          git clone "${URL:?set the repository variable MAZEBENCH_GIT_URL}" mazebench
          git -C mazebench checkout "${TAG:-main}"
          cmake -S mazebench -B mazebench/build -G Ninja -DMAZEBENCH_TESTS=OFF -DMAZEBENCH_VIEWER=OFF
          cmake --build mazebench/build
          cmake --install mazebench/build --prefix "$PWD/installed"

      - name: Build base and head
        id: build
        run: |
          for side in base head; do
            cmake -S "$side" -B "$side/build" -G Ninja -DCMAKE_PREFIX_PATH="$PWD/installed"
            cmake --build "$side/build"
          done

      - name: Test
        run: ctest --test-dir head/build --output-on-failure --no-tests=error

      - name: The gate on counts
        run: head/gate-counts | tee -a "$GITHUB_STEP_SUMMARY"

      # Generated mazes can miss a slowdown that only real levels show, so gate your own too.
      - name: The gate on time
        if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        env:
          ACCEPTED: ${{ contains(github.event.pull_request.labels.*.name, 'accept-slower') }}
        run: |
          status=0
          head/build/custom_solver ab base/build/custom_solver head/build/custom_solver \
            --solver game --moves 4 --family easy,hard --size 64,256 head/levels/*.scen \
            --format markdown | tee -a "$GITHUB_STEP_SUMMARY" || status=$?
          [ "$status" -eq 0 ] || [ "$status$ACCEPTED" = 1true ]
