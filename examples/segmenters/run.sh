#!/bin/sh
# Judges five segmenters on a phantom, in a simulated trial and on patients. docs/judging-segmenters.md says where the
# data come from, and how to read the reports.
#
#   examples/segmenters/run.sh DATA OUT [PHASE...]
set -eu

if [ $# -lt 2 ] || [ ! -d "$1" ]; then
  echo "Usage: $0 DATA OUT [PHASE...], where DATA is a folder and the phases are 1, 2 and 3 (default: all)." >&2
  exit 2
fi
here=$(dirname "$0")
merit=${MERIT:-$here/../../merit}
data=$(CDPATH='' cd -- "$1" && pwd)
out=$2
shift 2
[ $# -gt 0 ] || set -- 1 2 3

# The same five as in trial.yaml.
methods=threshold-40,threshold-50,background-50,clustering,gradient

phantom() {
  for recon in recon-1 recon-2; do
    to=$out/1-phantom/$recon
    "$merit" nema "$data/dicom/nema-iq-two-recons.zip/$recon" --out "$to/spheres"
    # 28 mm is half-way to the next sphere.
    "$merit" segment --cases "$to/spheres/tables/seeds.csv" --method $methods --reach-mm 28 --out "$to/outlines"
    "$merit" analyze accuracy "$to/outlines/tables/lesions.csv" --measure volume_ml --out "$to/accuracy"
  done
}

patients() {
  to=$out/3-patients
  zip=$data/volumes/sarcoma-pet-51.zip
  mkdir -p "$to"
  {
    echo case,image,mask
    n=1
    while [ $n -le 51 ]; do
      printf 'STS_%03d,"%s/STS_%03d/PET_image.nii.gz","%s/STS_%03d/PET_mask.nii.gz"\n' $n "$zip" $n "$zip" $n
      n=$((n + 1))
    done
  } >"$to/cases.csv"
  # The mask says only which tumour is meant.
  rank "$to/cases.csv" "$to/from-seed" --seed-from-mask
  # For contrast, the mask also limits the outlines and places their background, which all methods then share.
  rank "$to/cases.csv" "$to/from-mask"
}

rank() {
  cases=$1
  into=$2
  shift 2
  "$merit" segment --cases "$cases" --units suv --method $methods "$@" --out "$into/outlines"
  "$merit" analyze nogold "$into/outlines/tables/lesions.csv" --measure volume_ml --log --out "$into/ranking"
}

for phase; do
  case $phase in
    1) phantom ;;
    2) "$merit" trial "$here/trial.yaml" --out "$out/2-trial" ;;
    3) patients ;;
    *)
      echo "There is no phase '$phase'. Choose among 1, 2 and 3." >&2
      exit 2
      ;;
  esac
done
