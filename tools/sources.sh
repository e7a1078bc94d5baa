# shellcheck shell=bash
# Fetches the sources of the libraries that a cross-build compiles in. They are kept outside the
# checkout, so that every clone shares them. It follows setup.sh.

shared_cache=${XDG_CACHE_HOME:-$HOME/.cache}/damoku

# Runs apt-get on the sources that go with the system's packages, with lists of its own.
apt_for_sources() {
    local state=$shared_cache/apt
    apt-get -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state" "$@"
}

list_sources() {
    mkdir -p "$shared_cache/apt/lists/partial"
    # shellcheck disable=SC2016 # apt's own variables
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        "Origin: $(dpkg-vendor --query vendor)" 'Identifier: Packages' |
        sort -u >"$shared_cache/apt/sources.list"
    quietly apt_for_sources update
}

# Each of these leaves one folder in the current one.
unpack_source() {
    apt_for_sources source "$1"
}

unpack_upstream() {
    apt_for_sources source --tar-only "$1" && tar -xf ./*.orig.tar.?z
}

# install_sources UNPACK PURPOSE: unpacks those packages of packages.txt as $shared_cache/sources/NAME.
install_sources() {
    local name scratch is_listed=false
    for name in $(packages_for "$2"); do
        if [[ -d $shared_cache/sources/$name ]]; then
            continue
        fi
        say "Fetching the source of $name"
        $is_listed || list_sources
        is_listed=true
        mkdir -p "$shared_cache/sources"
        scratch=$(mktemp -d "$shared_cache/sources/.XXXXXX")
        (cd "$scratch" && quietly "$1" "$name")
        mv "$scratch"/*/ "$shared_cache/sources/$name"
        rm -rf "$scratch"
    done
}
