#!/bin/sh
# Times Merit's list-mode projectors beside parallelproj on the Biograph mCT. See docs/speed.md.
set -eu
[ $# -ge 1 ] || { echo "usage: $0 PEERS_PREFIX [PEERS_SCRIPTS]" >&2; exit 2; }
MERIT_BENCH_WORK=list-mode exec "$(dirname "$0")/pet.sh" "$@"
