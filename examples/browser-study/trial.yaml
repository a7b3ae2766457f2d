# yaml-language-server: $schema=../../docs/study.schema.json
#
# The images for the reader studies in this folder. README.md says how to run them.
name: Does smoothing help to find lung lesions?

population:
  phantom: torso
  patients: 8
  training: 4
  voxel_mm: 5
  lesions: {organ: lung, per_patient: 1, diameter_mm: [14, 20], suv: [2.5, 5], axial_reach_mm: 50}

scan: {scanner: scanner.yaml, true_counts: 2M, realizations: 1}

methods:
  osem: {reconstruct: {iterations: 2, subsets: 11}}
  smoothed: {from: osem, gaussian: {fwhm_mm: 8}}

# A detection task also scans each patient's twin without lesions. The twins are the normal cases.
tasks:
  detect: {}
