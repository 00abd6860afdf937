# Tests every change, publishes the web version from main, and makes a release of each tag v*.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian and root, so that the scripts install what they need.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/igroteka
            /usr/local/cargo/registry
          key: rust-1.95-${{ hashFiles('Cargo.*', 'fuzz/Cargo.lock') }}
          restore-keys: rust-1.95-
      - run: git config --global --add safe.directory '*'
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - run: packaging/web/build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web
      - id: deploy
        uses: actions/deploy-pages@v4

  downloads:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    env:
      # Links that players share lead here.
      IGROTEKA_SITE: ${{ vars.IGROTEKA_SITE || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
    steps:
      - uses: actions/checkout@v4
      - run: tests/packaging/run linux windows wine
      # With a throwaway key, no player could install the next release over this one.
      - name: Build the APK with the release key
        shell: bash
        env:
          ANDROID_ABIS: arm64-v8a armeabi-v7a
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          export ANDROID_KEYSTORE=$RUNNER_TEMP/release.p12
          base64 --decode <<<"${KEYSTORE_BASE64:?set the secret ANDROID_KEYSTORE_BASE64}" >"$ANDROID_KEYSTORE"
          tests/packaging/run android
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: dist/igroteka*

  release:
    needs: downloads
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes dist/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
