#!/bin/sh
# Prints each isotope's positron range in water by Geant4, which needs geant4-config on the PATH and its data.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# shellcheck disable=SC2046 # These are lists of options.
c++ $(geant4-config --cflags) "$(dirname "$0")/positron-range.cc" $(geant4-config --libs) -o "$scratch/range"
"$scratch/range" | grep 'mean range'
