name: CI

on:
  push:
    branches: ["**"]
    tags: ["v[0-9]*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# One run at a time for each ref, so that a slow run cannot deploy over a newer one.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    # This image has Chrome, Firefox and geckodriver. Ubuntu 26.04 renames webkit2gtk-driver.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      matrix:
        command: [.ci/run, make test-dist]
    env:
      # Ubuntu's AppArmor rules let Chrome use its sandbox, but not every Chromium.
      CHROME: google-chrome
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version: "1.26.x"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: ${{ matrix.command }}

  # The jobs that may publish run none of the project's code, so this one builds for them.
  build:
    needs: test
    if: github.ref == 'refs/heads/main' || startsWith(github.ref, 'refs/tags/v')
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version: "1.26.x"
      - uses: actions/setup-node@v7
        with:
          node-version: 22

      - if: github.ref_type == 'branch'
        run: make site
      - if: github.ref_type == 'branch'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

      # "git describe" may choose another tag of the same commit.
      - if: github.ref_type == 'tag'
        run: make dist VERSION="$GITHUB_REF_NAME"
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: archives
          path: dist/slide2048-*
          if-no-files-found: error

  pages:
    needs: build
    if: github.ref_type == 'branch'
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    needs: build
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: archives
      - run: gh release create "$GITHUB_REF_NAME" slide2048-* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
