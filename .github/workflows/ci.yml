name: Test and release

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci --ignore-scripts
      - name: Download the declared Electron
        run: node node_modules/electron/install.js
      - name: Prepare Linux
        if: runner.os == 'Linux'
        run: |
          sudo "$(command -v node)" scripts/system-packages.mjs
          # Ubuntu otherwise denies Chromium its sandbox.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm test
      - uses: actions/upload-artifact@v6
        if: failure()
        with:
          name: test-results-${{ matrix.os }}
          path: test-results
          retention-days: 7

  package:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    environment: release
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # No cache: a release is built only from what the lock file names.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - name: Check the tag against the version
        run: |
          version="v$(node -p 'require("./package.json").version')"
          if [ "$GITHUB_REF_NAME" != "$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json says $version."
            exit 1
          fi
      - run: npm ci --ignore-scripts
      - name: Prepare Linux
        if: runner.os == 'Linux'
        run: sudo "$(command -v node)" scripts/system-packages.mjs --runtime
      - run: npm run package
        env:
          CIMAISE_DEFAULT_SERVER: ${{ vars.CIMAISE_DEFAULT_SERVER }}
          CIMAISE_MAINTAINER: ${{ vars.CIMAISE_MAINTAINER }}
          CIMAISE_HOMEPAGE: ${{ vars.CIMAISE_HOMEPAGE || format('{0}/{1}', github.server_url, github.repository) }}
          CIMAISE_UPDATE_URL: ${{ vars.CIMAISE_UPDATE_URL || format('{0}/{1}/releases/latest/download', github.server_url, github.repository) }}
          CIMAISE_RELEASE_PUBLIC_KEY: ${{ vars.CIMAISE_RELEASE_PUBLIC_KEY }}
          CIMAISE_AZURE_ENDPOINT: ${{ runner.os == 'Windows' && vars.CIMAISE_AZURE_ENDPOINT || '' }}
          CIMAISE_AZURE_ACCOUNT: ${{ runner.os == 'Windows' && vars.CIMAISE_AZURE_ACCOUNT || '' }}
          CIMAISE_AZURE_PROFILE: ${{ runner.os == 'Windows' && vars.CIMAISE_AZURE_PROFILE || '' }}
          CIMAISE_AZURE_PUBLISHER: ${{ runner.os == 'Windows' && vars.CIMAISE_AZURE_PUBLISHER || '' }}
          AZURE_TENANT_ID: ${{ runner.os == 'Windows' && secrets.AZURE_TENANT_ID || '' }}
          AZURE_CLIENT_ID: ${{ runner.os == 'Windows' && secrets.AZURE_CLIENT_ID || '' }}
          AZURE_CLIENT_SECRET: ${{ runner.os == 'Windows' && secrets.AZURE_CLIENT_SECRET || '' }}
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.CSC_LINK || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && secrets.CSC_KEY_PASSWORD || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
      - name: Pack for npm
        if: runner.os == 'Linux'
        run: npm pack --pack-destination release
      - uses: actions/upload-artifact@v6
        with:
          name: release-${{ matrix.os }}
          path: |
            release/cimaise-*
            release/latest*.yml
            release/beta*.yml
          if-no-files-found: error
          retention-days: 7

  # The only job that sees the release key, and it installs no package.
  publish:
    needs: package
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    environment: release
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
          path: release
      - name: Sign the update manifests
        run: node scripts/sign-update.mjs release
        env:
          CIMAISE_RELEASE_KEY: ${{ secrets.CIMAISE_RELEASE_KEY }}
          CIMAISE_RELEASE_PUBLIC_KEY: ${{ vars.CIMAISE_RELEASE_PUBLIC_KEY }}
      - name: Publish
        run: |
          (cd release && sha256sum cimaise-* > SHA256SUMS)
          options=(--verify-tag --generate-notes)
          if [[ "$GITHUB_REF_NAME" == *-* ]]; then options+=(--prerelease); fi
          gh release create "$GITHUB_REF_NAME" release/* "${options[@]}"
        env:
          GH_TOKEN: ${{ github.token }}
