# yaml-language-server: $schema=../docs/study.schema.json
#
#   ./merit trial examples/gallium.yaml --out out
#
# Run it again with isotope: F-18 to see what gallium's longer positron range costs in the same patients.
name: How much of a small liver lesion's uptake is recovered with Ga-68?
seed: 1

population:
  phantom: torso
  patients: 4
  voxel_mm: 3
  lesions: {organ: liver, per_patient: 4, diameter_mm: [8, 14], contrast: [6, 10]}

scan:
  scanner: biograph-mct
  isotope: Ga-68
  true_counts: 5M
  realizations: 1

methods:
  osem: {reconstruct: {iterations: 2, subsets: 21}}

tasks:
  quantify: {measures: [suv_mean, suv_max], segmentation: true-outline}
