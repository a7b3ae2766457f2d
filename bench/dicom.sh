#!/bin/sh
# Times the loading of a whole-body PET series by Merit, SimpleITK and dcm2niix. See docs/speed.md.
# Make the peers with: micromamba create -p PEERS_PREFIX -c conda-forge simpleitk dcm2niix
set -eu
[ $# -ge 1 ] || { echo "usage: $0 PEERS_PREFIX [SERIES_FOLDER]" >&2; exit 2; }
python=$(cd "$1" && pwd)/bin/python
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
[ $# -ge 2 ] || "$python" -m zipfile -e "$root/../shared/reference/images/dicom/sts-001-wholebody.zip" "$scratch"
series=$(cd "${2:-$scratch/pet}" && pwd)
cd "$root"
./merit --version >&2
./mvnw -B -q -Dquick -pl bench -am compile >&2
"$python" bench/dicom.py "$series" "$scratch" "${JAVA_HOME:+$JAVA_HOME/bin/}java"
