#!/usr/bin/env bash
# install.sh BUILD_FOLDER installs, moves the prefix, and builds the C example against it.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cmake --install "$1" --prefix "$scratch/first" >/dev/null
prefix=$scratch/moved
mv "$scratch/first" "$prefix"
examples=$prefix/share/doc/fivefold/examples
cd "$scratch"

finds_the_five() { [[ $("$1" "h8 g8 i8 a1 j8 a2 k8 a3") == "1. l8 wins 100%"* ]]; }

set -x
cmake -S "$examples" -B examples -G Ninja -DCMAKE_PREFIX_PATH="$prefix"
cmake --build examples
finds_the_five examples/analyze

PKG_CONFIG_PATH=$(dirname "$(find "$prefix" -name fivefold.pc)")
export PKG_CONFIG_PATH
read -ra flags <<<"$(pkg-config --cflags --libs --static fivefold)"
cc "$examples/analyze.c" "${flags[@]/#-lfivefold/-l:libfivefold.a}" -o static
finds_the_five ./static

[[ $("$prefix/bin/fivefold" --version) == "fivefold $(pkg-config --modversion fivefold)"* ]]
grep -q '^\.SS fivefold analyze' "$prefix/share/man/man1/fivefold.1"

# shellcheck disable=SC1091
source "$prefix/share/bash-completion/completions/fivefold"
COMP_WORDS=(fivefold play --rule re)
COMP_CWORD=3
_fivefold fivefold re --rule
[[ ${COMPREPLY[*]} == renju ]]
