# yaml-language-server: $schema=../docs/study.schema.json
#
#   ./merit trial examples/breathing.yaml --out out
#
# Run it again with ct: average, and without the breathing line, to tell the mismatch from the blur.
name: What do breathing and a CT at inhale do to liver lesions?
seed: 1

population:
  phantom: torso
  patients: 4
  voxel_mm: 3
  lesions: {organ: liver, per_patient: 4, diameter_mm: [10, 20], contrast: [4, 8]}

scan:
  scanner: biograph-mct
  true_counts: 5M
  realizations: 1
  breathing: {amplitude_mm: 15, ct: inhale}

methods:
  osem: {reconstruct: {iterations: 2, subsets: 21}}

tasks:
  quantify: {measures: [suv_mean, suv_max], segmentation: true-outline}
