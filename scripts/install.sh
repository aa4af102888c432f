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

# What the site is built and tested with. Debian 12 has Node.js 18, so web/package.json holds Playwright at the last
# version that runs on it.
install_browser() {
  install_packages gzip python3
  [ -n "${CHROMIUM:-}" ] || command -v chromium >/dev/null || install_packages chromium
  command -v npm >/dev/null || install_packages nodejs npm
}

# Where the scripts keep the programs that they install for themselves.
TOOLS=${CARGO_TARGET_DIR:-$PWD/target}

install_mdbook() {
  PATH=$PATH:$TOOLS/mdbook/bin
  [[ $(mdbook --version 2>/dev/null) != "mdbook v0.5"* ]] || return 0
  echo "Installing mdBook 0.5 in $TOOLS/mdbook" >&2
  if command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$TOOLS/mdbook" --channel conda-forge 'mdbook=0.5' >&2
  else
    cargo install --locked --version '^0.5' --no-default-features --features search --root "$TOOLS/mdbook" mdbook
  fi
  PATH=$TOOLS/mdbook/bin:$PATH
}

# Finds a Rust that builds for the browser, for wasm_cargo: this one, with rustup's help, or else conda-forge's.
install_wasm_rust() {
  local target=wasm32-unknown-unknown version=1.96.0
  WASM_PATH=$TOOLS/wasm-rust/bin:$PATH
  if [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ]; then
    WASM_PATH=$PATH
  elif [ -x "$TOOLS/wasm-rust/bin/cargo" ]; then
    return
  elif command -v rustup >/dev/null && echo "Adding $target with rustup" >&2 && rustup target add $target >&2; then
    WASM_PATH=$PATH
  elif command -v micromamba >/dev/null; then
    echo "Installing conda-forge's Rust $version in $TOOLS/wasm-rust" >&2
    micromamba create --yes --quiet --prefix "$TOOLS/wasm-rust" --channel conda-forge \
      "rust=$version" "rust-std-$target=$version" >&2
  else
    echo "Rust's target $target is missing. Run 'rustup target add $target', or install micromamba." >&2
    return 1
  fi
}

# It builds in a folder of its own, since it may be another compiler than the desktop's.
wasm_cargo() {
  PATH=$WASM_PATH CARGO_TARGET_DIR=$TOOLS/web-build cargo "$@"
}
