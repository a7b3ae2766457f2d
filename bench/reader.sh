#!/bin/sh
# Times 100 readers at once against "merit serve", on loopback. See docs/speed.md.
# The data folder lies under target/, since a temporary folder may be in memory, where saving costs nothing.
set -eu
[ $# = 0 ] || { echo "usage: $0" >&2; exit 2; }
cd "$(dirname "$0")/.."
./merit --addon viewer >/dev/null
./mvnw -B -q -Dquick -DskipTests -pl bench,cli -am package >&2
data=$(mktemp -d target/reader-bench.XXXXXX)
trap 'rm -rf "$data"' EXIT
"${JAVA_HOME:+$JAVA_HOME/bin/}java" -cp 'bench/target/classes:cli/target/lib/*' org.merit.bench.ReaderBench "$data" ./merit
