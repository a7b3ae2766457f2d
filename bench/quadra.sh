#!/bin/sh
# Scans a whole body on the Quadra, and prints the time, the peak memory, and each tissue's true and measured SUV.
# It needs GNU time. See docs/speed.md.
set -eu
merit=${MERIT:-$(cd "$(dirname "$0")/.." && pwd)/merit}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

timed() {
  env time -f "$1: %e s, %M kB" "$merit" "$@" >/dev/null
}

"$merit" phantom whole-body -o body >/dev/null
timed simulate body --scanner biograph-vision-quadra --true-counts "${1:-30M}" -o body.scan
timed reconstruct body.scan -o image.nii.gz
for image in body/activity.nii.gz image.nii.gz; do
  "$merit" measure "$image" --mask body/labels.nii.gz --resample-mask
done
