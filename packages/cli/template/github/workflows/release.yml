name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - uses: hashicorp/setup-terraform@v3
        with:
          terraform_wrapper: false
      - run: npm ci
      - run: npm test
      - run: npx planwright docs --check

      - name: Compare with the last release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          snapshot=$(gh release view --json assets --jq '.assets[].name | select(endswith("_schema.json"))' || true)
          if [ -n "$snapshot" ]; then
            gh release download --pattern "$snapshot" --output released/__name__.schema.json --clobber
          fi
          npx planwright check --version "$GITHUB_REF_NAME"

      - name: Build and sign
        env:
          GPG_PRIVATE_KEY: ${{ secrets.GPG_PRIVATE_KEY }}
          GPG_PASSPHRASE: ${{ secrets.GPG_PASSPHRASE }}
        run: |
          printenv GPG_PRIVATE_KEY | gpg --batch --import
          key=$(gpg --list-secret-keys --with-colons | awk -F: '$1 == "fpr" { print $10; exit }')
          npx planwright release --version "$GITHUB_REF_NAME" --key "$key" --out dist/assets

      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: >-
          gh release create "$GITHUB_REF_NAME" dist/assets/* --generate-notes
          --prerelease=${{ contains(github.ref_name, '-') }}
