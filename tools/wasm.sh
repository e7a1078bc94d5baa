# shellcheck shell=bash
# What the WebAssembly builds need: Emscripten, and the sources of the libraries that they compile
# in. Both are kept outside the checkout, so that every clone shares them. It follows setup.sh.

: "${root:?}"
wasm_cache=${XDG_CACHE_HOME:-$HOME/.cache}/damoku
emscripten_version=3.1.58

# Sets `emscripten` to the folder of its programs. That stays off PATH, as it may hold another
# clang, Node and Python.
install_emscripten() {
    local prefix=$wasm_cache/emscripten-$emscripten_version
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

# Runs apt-get on the sources that go with the system's packages, with lists of its own.
apt_for_sources() {
    local state=$wasm_cache/apt
    apt-get -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state" "$@"
}

list_sources() {
    mkdir -p "$wasm_cache/apt/lists/partial"
    # shellcheck disable=SC2016 # apt's own variables
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        "Origin: $(dpkg-vendor --query vendor)" 'Identifier: Packages' |
        sort -u >"$wasm_cache/apt/sources.list"
    quietly apt_for_sources update
}

# Each of these leaves one folder in the current one.
unpack_source() {
    apt_for_sources source "$1"
}

unpack_upstream() {
    apt_for_sources source --tar-only "$1" && tar -xf ./*.orig.tar.?z
}

# Unpacks each "source" and "upstream" package of packages.txt as $wasm_cache/sources/NAME.
install_sources() {
    local kind name scratch is_listed=false
    for kind in source upstream; do
        for name in $(packages_for $kind); do
            if [[ -d $wasm_cache/sources/$name ]]; then
                continue
            fi
            say "Fetching the source of $name"
            $is_listed || list_sources
            is_listed=true
            mkdir -p "$wasm_cache/sources"
            scratch=$(mktemp -d "$wasm_cache/sources/.XXXXXX")
            (cd "$scratch" && quietly "unpack_$kind" "$name")
            mv "$scratch"/*/ "$wasm_cache/sources/$name"
            rm -rf "$scratch"
        done
    done
}

# build_wasm TARGET...
build_wasm() {
    local folder=$root/build-wasm
    mkdir -p "$wasm_cache" "$folder"
    (
        flock 8
        install_packages play wasm
        install_emscripten
        install_sources
    ) 8>"$wasm_cache/lock"
    install_emscripten
    (
        flock 8
        cd "$root" || exit
        quietly "$emscripten/emcmake" cmake --preset wasm "-DDAMOKU_SOURCES=$wasm_cache/sources" \
            "-DDAMOKU_WERROR=${DAMOKU_WERROR:-OFF}"
        quietly ninja -C "$folder" "$@"
    ) 8>"$folder/lock"
}
