# shellcheck shell=bash
# Sourced by the Windows and WebAssembly builds, which compile the libraries themselves.

# Downloads serve every clone, and outlive `rm -r build`.
cache=${TILECOST_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tilecost}
sources=$cache/sources

# unpack_source NAME [MEMBERS] reads an archive from the current folder into $sources/NAME.
unpack_source() {
    mkdir -p "$sources/$1"
    tar -xf "$1"_*.orig.tar.?z -C "$sources/$1" --strip-components=1 --wildcards "${2:-*}"
}

# Debian's source packages, through package lists of our own, so that the system's apt setup stays as it is.
fetch_sources() (
    local name packages=(boost1.74 libxlsxwriter libyaml pugixml simdjson utf8proc)
    [[ $(cat "$sources/complete" 2>/dev/null) != "${packages[*]}" ]] || return 0
    if ! grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release; then
        echo "This build takes its libraries from Debian 12. Run it there, for example in the container debian:12." >&2
        exit 2
    fi
    echo "Fetching the libraries' sources into $sources" >&2
    local work
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    cd "$work" || exit
    mkdir -p lists/partial none "$sources/include" "$sources/zlib"
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Release: bookworm' |
        sort -u | sed 'p;s/^deb-src/deb/' >sources.list
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o "Dir::Etc::SourceParts=$PWD/none"
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/none" -o APT::Sandbox::User="$(id -un)")
    "${apt[@]}" update
    "${apt[@]}" source --download-only "${packages[@]}" >/dev/null
    unpack_source boost1.74 '*/libs/program_options/src/*'
    for name in "${packages[@]:1}"; do unpack_source "$name"; done
    # Not every mirror has zlib's source package. This binary package holds a copy.
    "${apt[@]}" download binutils-source
    dpkg-deb -x binutils-source_*.deb binutils
    tar -xf binutils/usr/src/binutils/binutils-*.tar.xz -C "$sources/zlib" --strip-components=2 --wildcards 'binutils-*/zlib/*'
    # Only these: the rest of the system's include folder is Linux's.
    ln -sf /usr/include/{boost,fmt,nlohmann,eigen3/Eigen} "$sources/include/"
    echo "${packages[*]}" >"$sources/complete"
)
