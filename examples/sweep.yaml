# yaml-language-server: $schema=../docs/study.schema.json
#
#   ./merit trial examples/sweep.yaml --out out
#
# A list in place of a value sweeps that setting. One run of four iterations serves all twelve methods here.
name: How many iterations, and how wide a filter, for small lung lesions?
seed: 1

population:
  phantom: torso
  patients: 6
  voxel_mm: 3
  lesions: {organ: lung, per_patient: [16, 20], diameter_mm: [7, 14], suv: [1.5, 3.5]}

scan:
  scanner: biograph-mct
  true_counts: 500k # so low that lesions are missed: an AUC near 1 cannot tell points apart
  realizations: 2

methods:
  osem:
    reconstruct: {iterations: [1, 2, 4], subsets: 21}
    gaussian: {fwhm_mm: [0, 4, 8, 12]}

tasks:
  quantify: {measures: [suv_max, suv_mean], segmentation: true-outline}
  detect: {observer: channelized-hotelling}

compare:
  reference: {method: osem iterations=2 fwhm_mm=4}
