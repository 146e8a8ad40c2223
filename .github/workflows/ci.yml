name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: bash .ci/run

  goldens:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: npm ci
      - run: node bin/gmrun.js test --shard ${{ matrix.shard }}/2 --reporter list --reporter github --reporter html
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: gmrun-node-${{ matrix.node }}-shard-${{ matrix.shard }}
          path: gmrun-results
