#!/bin/sh
# Runs both phantom protocols in simulation, for two reconstructions. docs/robustness.md gives the results.
#
#   examples/robustness/run.sh OUT [OPTION...]
set -eu

if [ $# -lt 1 ]; then
  echo "Usage: $0 OUT [OPTION...], where the options, such as --bins 64, go to analyze robustness." >&2
  exit 2
fi
merit=${MERIT:-$(dirname "$0")/../../merit}
out=$1
shift
mkdir -p "$out"
echo "protocol,case,method,image" >"$out/scans.csv"

# Scans a phantom once and reconstructs it twice: scan PROTOCOL PHANTOM SEED. The seed also repositions the insert.
scan() {
  name=$2-$3
  echo "Scanning $name" >&2
  "$merit" phantom "$2" --seed "$3" -o "$out/$name" >/dev/null
  "$merit" simulate "$out/$name" --scanner biograph-mct --true-counts 20M --seed "$3" -o "$out/$name.scan" >/dev/null
  "$merit" reconstruct "$out/$name.scan" --iterations 2 --subsets 21 -o "$out/$name-sharp.nii.gz" >/dev/null
  "$merit" reconstruct "$out/$name.scan" --iterations 2 --subsets 21 --post-filter-fwhm-mm 6 \
    -o "$out/$name-smooth.nii.gz" >/dev/null
  for method in sharp smooth; do
    echo "$1,$name,$method,$name-$method.nii.gz" >>"$out/scans.csv"
  done
}

scan volume cylinder 1
for seed in 1 2 3 4; do
  scan repeatability revolver $seed
done
"$merit" analyze robustness "$out/scans.csv" --out "$out/report" "$@"
