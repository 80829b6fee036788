# shellcheck shell=bash
# Sourced from the checkout's top, after analyzer/web/build.
# shellcheck source=analyzer/packaging/cross/sources.sh
source analyzer/packaging/cross/sources.sh
# shellcheck source=analyzer/web/toolchain.sh
source analyzer/web/toolchain.sh
use_node
export TILECOST_ROOT=$PWD NODE_PATH=$PWD/analyzer/web/node_modules

# run_typescript FILE [NODE_OPTION...]. Node.js 20 cannot read TypeScript itself.
run_typescript() {
    local script
    script=build/web/scripts/$(basename "$1" .ts).cjs
    "$NODE_PATH/.bin/esbuild" "$1" --bundle --platform=node --packages=external --sourcemap --log-level=warning --outfile="$script"
    node --enable-source-maps "${@:2}" "$script"
}
