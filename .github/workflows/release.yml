# A tag such as v1.1.0 builds every download, attaches them to a release, and publishes the app as the repository's
# page. This workflow has never run. It needs Pages set to "GitHub Actions", and the github-pages environment open to
# tags.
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
  web:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - name: The tag is the program's version
        run: grep -F "project(tilecost VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - uses: mamba-org/setup-micromamba@v2
        with: {init-shell: none}
      - run: analyzer/web/build
      - uses: actions/upload-artifact@v4
        with:
          name: download-web
          path: |
            build/web/tilecost.html
            build/web/tilecost.tgz
          if-no-files-found: error
      - name: Pack the libraries' sources for the Mac
        run: |
          source analyzer/packaging/cross/sources.sh
          tar -czhf sources.tar.gz -C "$sources" .
      - uses: actions/upload-artifact@v4
        with: {name: sources, path: sources.tar.gz, retention-days: 1}

  native:
    strategy:
      matrix:
        include:
          - {name: debian, script: analyzer/packaging/package, file: build/packages/tilecost_*.deb}
          - {name: windows, script: analyzer/packaging/windows/build, file: build/windows/tilecost.exe}
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: ${{ matrix.script }}
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.name }}
          path: ${{ matrix.file }}
          if-no-files-found: error

  # The libraries are compiled in, so that the program needs no Homebrew.
  macos:
    needs: web
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {name: sources}
      - name: Build one program for Apple and Intel processors
        run: |
          mkdir -p build/sources
          tar -xzf sources.tar.gz -C build/sources
          cmake --preset default '-DCMAKE_OSX_ARCHITECTURES=arm64;x86_64' -DCMAKE_OSX_DEPLOYMENT_TARGET=13.3 \
            -DTILECOST_DEPENDENCIES=analyzer/packaging/cross/dependencies.cmake -DTILECOST_SOURCES="$PWD/build/sources"
          cmake --build build --target tilecost
          build/tilecost analyze corpus/frames/deferred.json -o build/report.xlsx
          tar -czf tilecost-macos.tar.gz -C build tilecost
      - uses: actions/upload-artifact@v4
        with: {name: download-macos, path: tilecost-macos.tar.gz}

  release:
    needs: [web, native, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: {pattern: download-*, merge-multiple: true, path: downloads}
      - name: Attach the downloads
        working-directory: downloads
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sums=$(sha256sum -- *)
          echo "$sums" > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes ./*

  page:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with: {name: download-web, path: site}
      - run: cp site/tilecost.html site/index.html
      - uses: actions/upload-pages-artifact@v3
        with: {path: site}
      - id: deploy
        uses: actions/deploy-pages@v4
