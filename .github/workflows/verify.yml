# Tests a course's rubrics. To use it in your own course, copy it to the same place, and set the
# repository variable GRADER_PACKAGE to what pip should install: the grader's git URL or wheel.
name: Verify the rubrics

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - name: Install the compilers and the sandbox
        run: |
          sudo apt-get update
          sudo apt-get install -y bubblewrap openjdk-17-jdk fonts-dejavu-core g++ gcc python3-venv valgrind
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install the grader
        env:
          GRADER_PACKAGE: ${{ vars.GRADER_PACKAGE || '.[processing]' }}
        run: |
          python3 -m venv "$RUNNER_TEMP/grader"
          "$RUNNER_TEMP/grader/bin/pip" install "$GRADER_PACKAGE"
          echo "$RUNNER_TEMP/grader/bin" >> "$GITHUB_PATH"
      - name: Verify
        run: |
          status=0
          grader verify --course . > "$RUNNER_TEMP/verify.txt" || status=$?
          cat "$RUNNER_TEMP/verify.txt"
          sed 's/^/    /' "$RUNNER_TEMP/verify.txt" >> "$GITHUB_STEP_SUMMARY"
          exit "$status"
