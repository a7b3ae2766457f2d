# yaml-language-server: $schema=../docs/study.schema.json
#
#   ./merit trial examples/low-dose-lung.yaml --out out
#
# A few patients show large effects only, and the report says which. Add --patients 40 to narrow the
# intervals: the patients already done are reused. low-dose-lung-100.yaml has 100.
name: How low can the dose go for small lung lesions, and does a filter help?
seed: 1

population:
  phantom: torso
  patients: 5
  voxel_mm: 3
  # Lesions cost no extra scans, so each patient has many. They are faint enough to be missed.
  lesions: {organ: lung, per_patient: [16, 20], diameter_mm: [7, 14], suv: [1.5, 3.5]}

scan:
  scanner: biograph-mct
  true_counts: [500k, 3M, 12M]
  realizations: 2

methods:
  osem: {reconstruct: {iterations: 2, subsets: 21, tof: true, psf: true}}
  smoothed: {from: osem, gaussian: {fwhm_mm: 5}}

tasks:
  detect: {observer: channelized-hotelling}
  quantify:
    measures: [suv_mean, suv_max, suv_peak, volume_ml, tlg]
    segmentation: [true-outline, background-50]
    size_bands_mm: [9, 12]
  detect_and_quantify: {measure: suv_mean, segmentation: background-50, utility: relative-within(0.3)}

compare:
  reference: {method: osem, true_counts: 12M}
  margins: {auc: 0.05, relative_bias: {suv_mean: 0.1}}
