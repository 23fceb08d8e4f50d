name: mazebench gate
description: Fails a pull request that makes a grid pathfinder slower than it was in the base commit.

inputs:
  bench:
    description: The path of your program that calls run_cli, after the build. Give this or `program`.
  program:
    description: A solver in any language, as a starter's folder or a command. Give this or `bench`.
  build:
    description: The shell command that builds one checkout. It can find_package(mazebench).
  arguments:
    description: More arguments for `mazebench ab`, as in `--solver mine levels/*.scen`.
  base:
    description: The commit to compare with.
    default: ${{ github.event.pull_request.base.sha || github.event.before }}
  anchor:
    description: A fixed commit or tag to compare with too, so that small slowdowns cannot add up.
  name:
    description: The report's title. Each name keeps one comment, so give each gate its own.
    default: ${{ github.job }}
  install:
    description: Whether to build and install mazebench first.
    default: "true"
  token:
    description: For the comment, which needs `pull-requests` set to `write`.
    default: ${{ github.token }}

outputs:
  trend-file:
    description: The input for github-action-benchmark, as `customSmallerIsBetter`.
    value: ${{ steps.gate.outputs.trend-file }}

runs:
  using: composite
  steps:
    - if: inputs.install == 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/action/install" "$RUNNER_TEMP/mazebench"'
    - id: gate
      shell: bash
      run: '"$GITHUB_ACTION_PATH/action/gate"'
      env:
        GATE_BENCH: ${{ inputs.bench }}
        GATE_PROGRAM: ${{ inputs.program }}
        GATE_BUILD: ${{ inputs.build }}
        GATE_ARGUMENTS: ${{ inputs.arguments }}
        GATE_BASE: ${{ inputs.base }}
        GATE_ANCHOR: ${{ inputs.anchor }}
        GATE_NAME: ${{ inputs.name }}
        GATE_TOKEN: ${{ inputs.token }}
        GATE_PULL_REQUEST: ${{ github.event.pull_request.number }}
        GATE_PULL_BASE: ${{ github.event.pull_request.base.sha }}
        GATE_PULL_HEAD: ${{ github.event.pull_request.head.sha }}
