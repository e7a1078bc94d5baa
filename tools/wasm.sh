# shellcheck shell=bash
# The WebAssembly builds, with an Emscripten that every clone shares. It follows setup.sh.

# shellcheck source=tools/sources.sh
source "${root:?}/tools/sources.sh"
emscripten_version=3.1.58

# Sets `emscripten` to the folder of its programs. That stays off PATH, as it may hold another
# clang, Node and Python.
install_emscripten() {
    local prefix=$shared_cache/emscripten-$emscripten_version
    if [[ -n ${EMSDK:-} ]]; then
        emscripten=$EMSDK/upstream/emscripten
        return
    fi
    emscripten=$prefix/bin
    if [[ -f $prefix/installed ]]; then
        return
    fi
    if ! command -v micromamba >/dev/null; then
        say "This needs Emscripten $emscripten_version. Install micromamba, which then fetches it," \
            "or activate that version of the emsdk."
        exit 1
    fi
    say "Installing Emscripten $emscripten_version in $prefix"
    rm -rf "$prefix"
    quietly micromamba create -y -p "$prefix" -c conda-forge "emscripten=$emscripten_version"
    touch "$prefix/installed"
}

# build_wasm TARGET...
build_wasm() {
    local folder=$root/build-wasm
    mkdir -p "$shared_cache" "$folder"
    (
        flock 8
        install_packages play wasm
        install_emscripten
        install_sources unpack_source source
        install_sources unpack_upstream upstream
    ) 8>"$shared_cache/lock"
    install_emscripten
    (
        flock 8
        cd "$root" || exit
        quietly "$emscripten/emcmake" cmake --preset wasm "-DDAMOKU_SOURCES=$shared_cache/sources" \
            "-DDAMOKU_WERROR=${DAMOKU_WERROR:-OFF}"
        quietly ninja -C "$folder" "$@"
    ) 8>"$folder/lock"
}
