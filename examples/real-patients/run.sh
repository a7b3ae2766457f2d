#!/bin/sh
# Runs both kinds of trial on real patients, with SIMULATED images and scans standing in for theirs.
# The reports are out/images/report.html and out/raw/report.html, beside this file.
set -eu

here=$(dirname "$0")
merit=${MERIT:-$here/../../merit}
out=$here/out

"$merit" trial "$here/stand-ins.yaml" --out "$out/stand-ins" --save-images >/dev/null
"$merit" trial "$here/images.yaml" --out "$out/images"

echo case,scan >"$out/scans.csv"
for n in 1 2 3 4; do
  "$merit" phantom torso --seed $n --voxel-mm 5 --per-patient 0 -o "$out/body-$n" >/dev/null
  "$merit" simulate "$out/body-$n" --scanner "$here/../browser-study/scanner.yaml" --true-counts 8M --seed $n \
    -o "$out/$n.scan" >/dev/null
  echo "stand-in-$n,$n.scan" >>"$out/scans.csv"
done
"$merit" trial "$here/raw.yaml" --out "$out/raw"
