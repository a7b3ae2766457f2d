#!/bin/sh
# Compares bin counts from images through to survival. The patients, the images and the outcome are all SIMULATED.
# docs/bin-counts.md gives the results.
#
#   examples/bin-counts/run.sh OUT
set -eu

if [ $# -ne 1 ]; then
  echo "Usage: $0 OUT, where OUT is a folder for the results." >&2
  exit 2
fi
here=$(dirname "$0")
merit=${MERIT:-$here/../../merit}
out=$1
counts="8 32 128"
mkdir -p "$out"

echo "Scanning 160 simulated patients" >&2
"$merit" trial "$here/trial.yaml" --save-images --out "$out/trial" >/dev/null
awk -F, -v out="$out" -f "$here/cohorts.awk" "$out/trial/images/lesions.csv" "$out/trial/images/cases.csv"
"$merit" segment --cases "$out/all.csv" --method suv-2.5 -o "$out/masks" --out "$out/outlines" >/dev/null

for bins in $counts; do
  echo "Extracting and screening with $bins bins" >&2
  # The column method ties each list to the table of features whose folder has that name.
  sed "1s/\$/,method/; 1!s/\$/,$bins-bins/" "$out/screening.csv" >"$out/screening-$bins.csv"
  "$merit" analyze robustness "$out/screening-$bins.csv" --bins "$bins" --out "$out/screens/$bins-bins" >/dev/null
  for centre in a b; do
    "$merit" radiomics --cases "$out/centre-$centre.csv" --bins "$bins" --out "$out/$centre/$bins-bins" >/dev/null
  done
done
cat "$out"/screens/*-bins/tables/screen.csv >"$out/keep.csv"

judge() {
  "$merit" analyze outcomes "$@" --outcomes "$out/simulated-outcomes.csv" --horizon 24 --simulated \
    --population "Simulated adults with one lung tumour" --imaging "Simulated FDG PET on a coarse scanner, by OSEM" \
    --outcome-source "Simulated months of survival, which fall as the tumour's true unevenness rises"
}

judge "$out"/a/*-bins/tables/features.csv --model cox --keep "$out/keep.csv" -o "$out/model.json" \
  --out "$out/cross-validated"
judge "$out"/b/*-bins/tables/features.csv --saved-model "$out/model.json" --out "$out/tested"
