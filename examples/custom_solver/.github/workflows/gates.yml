# Builds the base and the head of a pull request, and fails it if the solver is wrong, does more
# work or takes more time. Set two repository variables: MAZEBENCH_GIT_URL, where mazebench's
# source is, and MAZEBENCH_GIT_TAG, the commit to use.
name: gates

on: pull_request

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
        run: |
          # A wrong answer exits with 1, and is in the results for compare to judge.
          for side in base head; do
            "$side/build/custom_solver" verify --solver game -o "$side.json" || [ $? -eq 1 ]
          done
          head/build/custom_solver compare base.json head.json --format markdown |
            tee -a "$GITHUB_STEP_SUMMARY"

      - name: The gate on time
        if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        run: |
          head/build/custom_solver ab base/build/custom_solver head/build/custom_solver \
            --solver game --size 64,256 --format markdown | tee -a "$GITHUB_STEP_SUMMARY"
