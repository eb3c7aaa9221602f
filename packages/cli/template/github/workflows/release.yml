name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: hashicorp/setup-terraform@v4
        with:
          terraform_wrapper: false
      - name: Install glibc for the linux_arm64 zip
        run: sudo apt-get update && sudo apt-get install -y libc6-arm64-cross
      - run: npm ci
      - run: npm test
      - run: npx planwright docs --check

      # The highest release below this one, so that a backport is held against its own line.
      - name: Compare with the last release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          this=${GITHUB_REF_NAME%%-*}
          tags=$(gh release list --exclude-drafts --exclude-pre-releases --limit 1000 --json tagName --jq '.[].tagName')
          last=$(printf '%s\n' "$tags" "$this" | sort -V | awk -v this="$this" '$0 == this { found = 1 } !found && /^v[0-9]/ { last = $0 } END { print last }')
          if [ -n "$last" ]; then
            snapshot=$(gh release view "$last" --json assets --jq '.assets[].name | select(endswith("_schema.json"))')
          fi
          if [ -n "$snapshot" ]; then
            gh release download "$last" --pattern "$snapshot" --output released/__name__.schema.json --clobber
          fi
          npx planwright check --version "$GITHUB_REF_NAME"

      - name: Build and sign
        env:
          GPG_PRIVATE_KEY: ${{ secrets.GPG_PRIVATE_KEY }}
          GPG_PASSPHRASE: ${{ secrets.GPG_PASSPHRASE }}
        run: |
          printenv GPG_PRIVATE_KEY | gpg --batch --import
          key=$(gpg --list-secret-keys --with-colons | awk -F: '$1 == "fpr" && !seen++ { print $10 }')
          npx planwright release --version "$GITHUB_REF_NAME" --key "$key" --out dist/assets
      - uses: actions/upload-artifact@v7
        with:
          name: assets
          path: dist/assets

  start:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: linux_amd64, runner: ubuntu-latest }
          - { target: linux_arm64, runner: ubuntu-24.04-arm }
          - { target: darwin_amd64, runner: macos-15-intel }
          - { target: darwin_arm64, runner: macos-latest }
          - { target: windows_amd64, runner: windows-latest }
          - { target: windows_arm64, runner: windows-11-arm }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: assets
          path: dist/assets
      - uses: hashicorp/setup-terraform@v4
        with:
          terraform_wrapper: false
      - name: Start the provider
        env:
          TARGET: ${{ matrix.target }}
        run: |
          mkdir -p start/mirror/example.com/start/__name__
          cp dist/assets/*_"$TARGET".zip start/mirror/example.com/start/__name__
          cd start
          cat > main.tf <<EOF
          terraform {
            required_providers {
              __name__ = { source = "example.com/start/__name__", version = "${GITHUB_REF_NAME#v}" }
            }
          }
          EOF
          terraform init -plugin-dir=mirror
          terraform providers schema -json > /dev/null
      - name: Start it on Alpine, in the official image
        if: runner.os == 'Linux'
        run: docker run --rm -v "$PWD/start:/start" -w /start hashicorp/terraform providers schema -json > /dev/null

  publish:
    needs: start
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: assets
          path: dist/assets
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
        run: gh release create "$GITHUB_REF_NAME" dist/assets/* --generate-notes --prerelease="$PRERELEASE"
