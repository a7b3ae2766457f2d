#!/bin/sh
# Times fits without a gold standard by Merit and by the NumPy baseline, then the whole command. See docs/speed.md.
# PYTHON must have NumPy and SciPy.
set -eu
[ $# -eq 1 ] || { echo "usage: $0 PYTHON" >&2; exit 2; }
root=$(cd "$(dirname "$0")/.." && pwd)
peer=$(cd "$root/../shared/peers/nogold" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$root/merit" --version >&2
(cd "$root" && ./mvnw -B -q -Dquick -pl bench -am compile >&2)
OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 PYTHONPATH=$peer \
  "$1" -B "$root/bench/nogold.py" "$root" "$scratch" "${JAVA_HOME:+$JAVA_HOME/bin/}java"
