name: Tessera
description: Draws an app's UIKit screens on Linux, and compares them with their references.
branding: {icon: grid, color: blue}

inputs:
  arguments:
    description: What follows `tessera test`. Quotes work as in a shell, and nothing is expanded.
    default: Scenes --allow-swift
  artifact:
    description: The name of the uploaded report. Each job of a matrix needs its own.
    default: tessera-report

outputs:
  report:
    description: The folder of the report, which also holds junit.xml.
    value: ${{ steps.folders.outputs.report }}

runs:
  using: composite
  steps:
    - id: folders
      shell: bash
      run: |
        key=$("$GITHUB_ACTION_PATH/Scripts/install-for-ci" --key)
        {
          echo "key=tessera-$RUNNER_ARCH-$key"
          echo "tool=$HOME/.cache/tessera-action"
          echo "report=$RUNNER_TEMP/tessera-report"
        } >>"$GITHUB_OUTPUT"
    - id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ steps.folders.outputs.tool }}
        key: ${{ steps.folders.outputs.key }}
    - shell: bash
      env:
        TOOL: ${{ steps.folders.outputs.tool }}
      run: |
        "$GITHUB_ACTION_PATH/Scripts/install-for-ci" "$TOOL"
        echo "$TOOL/bin" >>"$GITHUB_PATH"
    # Saved before the tests, since a job that fails would save nothing afterwards.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ steps.folders.outputs.tool }}
        key: ${{ steps.folders.outputs.key }}
    - shell: bash
      env:
        ARGUMENTS: ${{ inputs.arguments }}
        REPORT: ${{ steps.folders.outputs.report }}
        XDG_CACHE_HOME: ${{ steps.folders.outputs.tool }}/cache
      run: |
        "$GITHUB_ACTION_PATH/Scripts/test-in-github-job"
    - if: always() && steps.folders.outcome == 'success'
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.folders.outputs.report }}
