#!/bin/sh
# Times the Monte Carlo engine beside Geant4, which needs geant4-config on the PATH and its data. See docs/speed.md.
set -eu
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
./mvnw -B -q -Dquick -DskipTests package >&2
# shellcheck disable=SC2046 # These are lists of options.
c++ $(geant4-config --cflags) -O2 bench/montecarlo.cc $(geant4-config --libs) -o "$scratch/peer"

# The peer has no dead time and keeps every single, as Merit does when the stated sensitivity is out of reach.
echo '{like: biograph-mct, dead_time_ns: 0, sensitivity_cps_per_kbq: 1000}' >"$scratch/scanner.yaml"

report() {
  awk -F'[ =]' -v name="$1" '/^cpu_s=/ {
    printf "  %-18s %9.0f decays and %7.0f prompts per CPU s; per 1,000 decays %.1f singles, %.3f trues and %.3f scatter\n",
      name, $4 / $2, ($8 + $10 + $12) / $2, 1000 * $6 / $4, 1000 * $8 / $4, 1000 * $10 / $4
    if (NF > 12) printf "  %-18s scatter fraction %.3f by labels and %.3f by strips, of %d counts\n", "", $16, $18, $14
  }'
}

for phantom in image-quality scatter; do
  echo "$phantom"
  "$scratch/peer" $phantom positrons 5e5 | report "Geant4, positrons"
  "$scratch/peer" $phantom photons 3e6 | report "Geant4, photons"
  "${JAVA_HOME:+$JAVA_HOME/bin/}java" @cli/jvm.options -cp 'bench/target/classes:cli/target/lib/*' \
    org.merit.bench.MonteCarloWork $phantom 1e8 "$scratch/scanner.yaml" | report Merit
done
