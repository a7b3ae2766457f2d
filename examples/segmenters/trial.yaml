# yaml-language-server: $schema=../../docs/study.schema.json
#
# Phase 2 of docs/judging-segmenters.md: irregular, uneven lesions whose volumes are known.
name: Five segmenters on irregular, uneven lesions
seed: 1

population:
  phantom: torso
  patients: 16
  lesions: {organ: lung, per_patient: 8, diameter_mm: [10, 32], suv: [3, 10], irregularity: 0.7, heterogeneity: 0.3}

scan:
  scanner: biograph-mct
  true_counts: 20M
  realizations: 2

methods:
  osem: {reconstruct: {iterations: 2, subsets: 21, tof: true, psf: true, post_filter_fwhm_mm: 5}}

tasks:
  quantify:
    measures: volume_ml
    segmentation: [threshold-40, threshold-50, background-50, clustering, gradient]
