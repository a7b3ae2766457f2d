#!/bin/sh
# Times Merit beside STIR and parallelproj on the Biograph mCT. See docs/speed.md.
set -eu
[ $# -ge 1 ] || { echo "usage: $0 PEERS_PREFIX [PEERS_SCRIPTS]" >&2; exit 2; }
python=$(cd "$1" && pwd)/bin/python
root=$(cd "$(dirname "$0")/.." && pwd)
scripts=$(cd "${2:-$root/../shared/peers/pet}" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$root"
./mvnw -B -q -Dquick -DskipTests package >&2
PYTHONDONTWRITEBYTECODE=1 "${JAVA_HOME:+$JAVA_HOME/bin/}java" -cp 'bench/target/classes:cli/target/lib/*' \
  org.merit.bench.PetBench "$python" "$scripts" "$scratch" "${MERIT_BENCH_WORK:-sinogram}"
