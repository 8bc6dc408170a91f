name: Test

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  # Ubuntu's AppArmor rules let Chrome use its sandbox, but not every Chromium.
  CHROME: google-chrome

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        command: [.ci/run, make test-dist]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26.x"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: ${{ matrix.command }}
