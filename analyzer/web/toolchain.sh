# shellcheck shell=bash
# Sourced after cross/sources.sh. Puts Emscripten and Node.js on PATH: those that are there, or else conda-forge's.

emscripten_version=4.0.9

# conda_package NAME VERSION [OPTION...] installs it in the cache, once, and prints its folder.
conda_package() {
    local folder=${cache:?}/$1-$2
    if [[ ! -f $folder/complete ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "This needs $1 $2. Install micromamba (https://mamba.readthedocs.io), and it will be fetched." >&2
            [[ $1 != emscripten ]] || echo "Or install emsdk, activate $2 and put its emcc on PATH." >&2
            exit 2
        fi
        echo "Installing $1 $2 in $folder" >&2
        rm -rf "$folder"
        micromamba create -y -q -p "$folder" --override-channels -c conda-forge "${@:3}" "$1=$2" >&2 || exit 2
        touch "$folder/complete"
    fi
    echo "$folder"
}

use_emscripten() {
    local folder
    # Older ones, such as Debian 12's, lack parts of C++20's library.
    if ! emcc -dumpversion 2>/dev/null | grep -qE '^([4-9]|[1-9][0-9])\.'; then
        folder=$(conda_package emscripten "$emscripten_version") || exit 2
        # Only Emscripten's own scripts go on PATH: the package also holds a Node.js, a Python and a clang.
        export PATH=$folder/lib/emscripten-$emscripten_version:$PATH EMSDK_PYTHON=$folder/bin/python3
    fi
}

use_node() {
    local folder
    # Debian 12 has Node.js 18.
    if ! command -v npm >/dev/null || ! node --version | grep -qE '^v(20\.(19|[2-9][0-9])|2[2-9]|[3-9][0-9])\.'; then
        folder=$(conda_package nodejs 22) || exit 2
        export PATH=$folder/bin:$PATH
    fi
}
