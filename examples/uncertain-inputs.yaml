# yaml-language-server: $schema=../docs/study.schema.json
#
#   ./merit trial examples/uncertain-inputs.yaml --out out
#
# The study runs seven times: as written, and with each input at each end. A coarse scanner keeps that short.
name: Does a filter make SUVmax more accurate, even if the simulation's inputs are off?

population:
  phantom: torso
  patients: 6
  voxel_mm: 4
  lesions: {organ: lung, per_patient: [8, 10], diameter_mm: [16, 24], suv: [3, 6], axial_reach_mm: 55}

scan: {scanner: browser-study/scanner.yaml, true_counts: 1M, realizations: 1}

methods:
  osem: {reconstruct: {iterations: 2, subsets: 11}}
  smoothed: {from: osem, gaussian: {fwhm_mm: 6}}

tasks:
  quantify: {measures: [suv_max], segmentation: true-outline}

compare:
  margins: {normalised_rmse: 0.05}

uncertain:
  resolution_factor: [0.85, 1.25]
  scatter_factor: [0.7, 1.3]
  lesion_contrast_factor: [0.5, 1.5]
