# shellcheck shell=bash
# The cross-build for Windows. It follows setup.sh.

# shellcheck source=tools/sources.sh
source "${root:?}/tools/sources.sh"

# build_windows TARGET...
build_windows() {
    local folder=$root/build-windows
    mkdir -p "$shared_cache" "$folder"
    (
        flock 8
        install_packages windows
        install_sources unpack_source windows-source
    ) 8>"$shared_cache/lock"
    (
        flock 8
        cd "$root" || exit
        quietly cmake --preset windows "-DDAMOKU_SOURCES=$shared_cache/sources" \
            "-DDAMOKU_WERROR=${DAMOKU_WERROR:-OFF}"
        quietly ninja -C "$folder" "$@"
    ) 8>"$folder/lock"
}
