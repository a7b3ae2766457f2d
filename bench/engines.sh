#!/bin/sh
# Scans a cylinder and a torso on the mCT with both engines, and prints each region's SUV. See docs/monte-carlo.md.
set -eu
merit=${MERIT:-$(cd "$(dirname "$0")/.." && pwd)/merit}
trues=${1:-5M}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

compare() {
  for engine in analytic monte-carlo; do
    cat >study.yaml <<END
population: {phantom: $1, patients: 1, voxel_mm: 3, lesions: {organ: $2, per_patient: 0}}
scan: {scanner: biograph-mct, engine: $engine, true_counts: $trues, realizations: 1}
methods: {osem: {reconstruct: {iterations: 4, subsets: 12, psf: true}}}
tasks: {regions: {include: [$3]}}
END
    "$merit" trial study.yaml --out "$engine" >/dev/null
    echo "$1, $engine"
    cat "$engine/tables/region_measurements.csv"
  done
}

compare cylinder water water
compare torso liver 'liver, lung, muscle, blood, spleen, fat'
