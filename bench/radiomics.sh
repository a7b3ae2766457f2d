#!/bin/sh
# Times radiomic features by Merit and Pictologics. See docs/speed.md.
# PYTHON needs NumPy, SciPy and nibabel. Without Pictologics, its stored figures are used and marked so.
set -eu
[ $# = 1 ] || { echo "usage: $0 PYTHON" >&2; exit 2; }
python=$(command -v "$1") || { echo "$0: $1 is not a program" >&2; exit 2; }
python=$(cd "$(dirname "$python")" && pwd)/$(basename "$python")
root=$(cd "$(dirname "$0")/.." && pwd)
scripts=$(cd "$root/../shared/peers/radiomics" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$root"
./merit --version >&2
./mvnw -B -q -Dquick -pl bench -am compile >&2
"$python" -B "$scripts/make_inputs.py" "$scratch" >&2
"$python" -B bench/radiomics.py "$scripts" "$scratch" "${JAVA_HOME:+$JAVA_HOME/bin/}java"
