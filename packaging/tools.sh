# shellcheck shell=bash
# Installs what the scripts need. They source it.

is_installed() {
    # Newer releases add t64 to some libraries' names.
    dpkg-query --show --showformat='${Status}\n' "$1" "${1}t64" 2>/dev/null | grep 'ok installed' >/dev/null
}

# Takes the names of Debian packages.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This needs your system's equivalents of these Debian packages: $*" >&2
        return
    fi
    local package
    local -a missing=() as_root=()
    for package in "$@"; do
        (set +o pipefail; is_installed "$package") || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq
    if apt-cache show libasound2t64 >/dev/null 2>&1; then
        local -i place
        for place in "${!missing[@]}"; do
            [[ ${missing[place]} != libasound2 ]] || missing[place]=libasound2t64
        done
    fi
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Takes a Rust target triple.
need_target() {
    [[ -d $(rustc --print target-libdir --target "$1") ]] || rustup target add "$1"
}

# Takes a crate and flags for `cargo install`. It goes into target/tools, and onto this script's path.
need_tool() {
    local -r name=$1 tools=$PWD/target/tools
    PATH=$tools/bin:$PATH
    command -v "$name" >/dev/null || cargo install --locked --debug --root "$tools" "$@"
}
