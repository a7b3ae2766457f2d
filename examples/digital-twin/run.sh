#!/bin/sh
# Runs a digital twin, with SIMULATED images standing in for a patient's.
# The report is out/twin/report.html, beside this file.
set -eu

here=$(dirname "$0")
merit=${MERIT:-$here/../../merit}
out=$here/out
images=$out/stand-in/images

"$merit" trial "$here/stand-in.yaml" --out "$out/stand-in" --save-images >/dev/null
cp "$images/patient-1/1-clinical.nii.gz" "$out/pet.nii.gz"
cp "$images/patient-1/ct.nii.gz" "$out/ct.nii.gz"

# Outline each lesion from a point in it, as you would on a patient's image.
# shellcheck disable=SC2046 # One option for each lesion.
"$merit" segment "$out/pet.nii.gz" -o "$out/lesions.nii.gz" \
  $(awk -F, 'NR > 1 { print "--seed-mm=" $3 "," $4 "," $5 }' "$images/lesions.csv") >/dev/null

"$merit" trial "$here/twin.yaml" --out "$out/twin"
