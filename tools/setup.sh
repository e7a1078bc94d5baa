# shellcheck shell=bash
# What ./play, ./test and .ci/run share. It writes to standard error alone and reads no input, so
# that both stay the program's.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() {
    printf '%s\n' "$*" >&2
}

# packages_for PURPOSE...
packages_for() {
    local purpose names
    while read -r purpose names; do
        if [[ " $* " == *" $purpose "* ]]; then
            tr -s ' ' '\n' <<<"$names"
        fi
    done <"$root/packages.txt"
}

# Whether a package's program is here already, from nvm or the like. Debian's could displace it.
is_provided() {
    case $1 in
    nodejs | npm)
        command -v npm >/dev/null && [[ $(node --version 2>/dev/null) =~ ^v([0-9]+) ]] &&
            ((BASH_REMATCH[1] >= 18))
        ;;
    chromium) command -v chromium >/dev/null ;;
    *) false ;;
    esac
}

# missing_among PACKAGE...
missing_among() {
    local installed package
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null) ||
        true
    for package; do
        if [[ $'\n'$installed$'\n' != *$'\n'"installed $package"$'\n'* ]] &&
            ! is_provided "$package"; then
            printf '%s\n' "$package"
        fi
    done
}

# install_packages PURPOSE...
install_packages() {
    local wanted missing as_root=()
    read -r -d '' -a wanted < <(packages_for "$@") || true
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        if [[ ! -x $root/build/damoku ]]; then
            say "This system has no apt. If the build fails, install its equivalents of these" \
                "Debian packages: ${wanted[*]}"
        fi
        return
    fi

    read -r -d '' -a missing < <(missing_among "${wanted[@]}") || true
    if ((${#missing[@]} == 0)); then
        return
    fi
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "Some packages are missing, and there is no sudo. As root, run:"
            say "  apt-get install ${missing[*]}"
            exit 1
        fi
        as_root=(sudo)
    fi
    say "Installing: ${missing[*]}"
    # One unreachable source need not stop the others from serving.
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
        --no-install-recommends -o DPkg::Lock::Timeout=120 "${missing[@]}" </dev/null >&2
}

# Runs a command, and shows what it printed only if it fails.
quietly() {
    local output
    if ! output=$("$@" 2>&1 </dev/null); then
        say "$output"
        return 1
    fi
}

# Holds the build folder until `unlock_build`, since two builds in it would spoil each other.
lock_build() {
    mkdir -p "$root/build"
    exec 9>"$root/build/lock"
    if command -v flock >/dev/null; then
        flock 9
    fi
}

unlock_build() {
    exec 9>&-
}

# configure PRESET [OPTION...]
configure() {
    local cache=$root/build/CMakeCache.txt
    # CMake refuses a folder that was set up for another generator, or in another place.
    if [[ -f $cache ]] && ! { grep -qxF "CMAKE_GENERATOR:INTERNAL=Ninja" "$cache" &&
        grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$cache"; }; then
        rm -rf "$cache" "$root/build/CMakeFiles" "$root/build/build.ninja"
    fi
    if (($# > 1)) || [[ $1 != release || ! -f $root/build/build.ninja ]]; then
        (cd "$root" && quietly cmake --preset "$@")
    fi
}
