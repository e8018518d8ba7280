name: triage-bot
description: Answers issues on Ansible-based installer repositories, runs slash commands and sweeps stale issues.
branding:
  icon: message-square
  color: green

inputs:
  dry-run:
    description: Write nothing to GitHub, and put what would have been said in the job summary.
    default: "false"

# No expression may stand in a script, because it is pasted in before the shell starts. Values go through `env`.
runs:
  using: composite
  steps:
    - name: Set up Python
      id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.11"

    # hashFiles() cannot see an action's own files, which are outside the workspace.
    - name: Hash the pinned packages
      id: pins
      shell: bash
      run: |
        hash=$(git hash-object --stdin <"$GITHUB_ACTION_PATH/requirements.txt")
        echo "hash=$hash" >>"$GITHUB_OUTPUT"

    - name: Restore the packages
      id: cache
      uses: actions/cache@v5
      with:
        path: ${{ runner.temp }}/triage-bot
        key: triage-bot-${{ runner.os }}-${{ runner.arch }}-${{ steps.python.outputs.python-version }}-${{ steps.pins.outputs.hash }}

    - name: Install the packages
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: >-
        "$PYTHON" -I -m pip install --quiet --disable-pip-version-check --no-compile --no-deps
        --target "$RUNNER_TEMP/triage-bot" --requirement "$GITHUB_ACTION_PATH/requirements.txt"

    # -P keeps the workspace off the module path, where a repository's own `bot` folder would replace ours.
    - name: Run triage-bot action
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        GITHUB_TOKEN: ${{ github.token }}
        TRIAGE_DRY_RUN: ${{ inputs.dry-run }}
      run: PYTHONPATH="$GITHUB_ACTION_PATH:$RUNNER_TEMP/triage-bot" "$PYTHON" -P -m bot action
