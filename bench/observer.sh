#!/bin/sh
# Times reader-study analyses by Merit, RJafroc, MRMCaov and iMRMC. See docs/speed.md.
# PEERS_PREFIX holds bin/Rscript. For a peer that is not installed there, its stored figures are used and marked so.
# --quick checks the benchmark itself, on small studies.
set -eu
case $#:${2:-} in
  1: | 2:--quick) ;;
  *) echo "usage: $0 PEERS_PREFIX [--quick]" >&2; exit 2 ;;
esac
rscript=$(cd "$1" && pwd)/bin/Rscript
shift
root=$(cd "$(dirname "$0")/.." && pwd)
scripts=$(cd "$root/../shared/peers/observer" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$root"
./merit --version >&2
./mvnw -B -q -Dquick -pl bench -am compile >&2
python3 -B bench/observer.py "$rscript" "$scripts" "$scratch" "${JAVA_HOME:+$JAVA_HOME/bin/}java" "$@"
