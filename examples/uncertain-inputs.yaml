# yaml-language-server: $schema=../docs/study.schema.json
#
#   ./merit trial examples/uncertain-inputs.yaml --out out
#
# The study runs seven times: as written, and with each input at each end. A coarse scanner keeps that short.
name: Is a quarter of the dose enough, even if the simulation's inputs are off?

population:
  phantom: torso
  patients: 6
  voxel_mm: 4
  lesions: {organ: lung, per_patient: [6, 8], diameter_mm: [14, 22], suv: [3, 6], axial_reach_mm: 55}

scan: {scanner: browser-study/scanner.yaml, true_counts: [1M, 4M]}

methods:
  osem: {reconstruct: {iterations: 2, subsets: 11}}

tasks:
  quantify: {measures: [suv_mean], segmentation: true-outline}

compare:
  margins: {wcv: 0.04}

uncertain:
  resolution_factor: [0.85, 1.25]
  scatter_factor: [0.7, 1.3]
  lesion_contrast_factor: [0.5, 1.5]
