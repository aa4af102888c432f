# Sourced by the other scripts: installs what this machine lacks, saying so first.
# shellcheck shell=bash

# A linker, and the libraries that the game loads while it runs.
# shellcheck disable=SC2034
GAME_PACKAGES=(gcc libc6-dev libgl1 libegl1 libgl1-mesa-dri libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon0
  libxkbcommon-x11-0 libwayland-client0 libwayland-egl1)

# What the game needs to be in Chinese, as some of the tests are.
# shellcheck disable=SC2034
CHINESE_FONT_PACKAGES=(libfontconfig1 fonts-wqy-microhei)

install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed. There, these would be: $*" >&2
    return
  fi
  local missing=() package as_root=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ "${#missing[@]}" -gt 0 ] || return 0
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# The distributions' own Rust is too old, so a missing one comes through rustup.
install_rust() {
  PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
  if ! command -v cargo >/dev/null; then
    install_packages curl ca-certificates
    echo "Installing Rust with rustup, from https://sh.rustup.rs" >&2
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path >&2
  fi
}
