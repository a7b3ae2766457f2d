# yaml-language-server: $schema=../docs/study.schema.json
#
#   ./merit trial examples/low-dose-lung.yaml --out out
#
# A few patients show large effects only, and the report says which. Add --patients 40 to narrow the
# intervals: the patients already done are reused.
name: What do a tenth of the dose and a filter do to lung lesion SUV?
seed: 1

population:
  phantom: torso
  patients: 10
  lesions: {organ: lung, per_patient: [3, 5], diameter_mm: [8, 24], suv: [3, 9]}

scan:
  scanner: biograph-mct
  true_counts: [2M, 20M]
  realizations: 2

methods:
  osem: {reconstruct: {iterations: 2, subsets: 21, tof: true, psf: true}}
  smoothed: {from: osem, gaussian: {fwhm_mm: 5}}

tasks:
  quantify:
    measures: [suv_mean, suv_max, suv_peak, volume_ml, tlg]
    segmentation: [true-outline, threshold-40]
    size_bands_mm: [12, 18]

compare:
  reference: {method: osem, true_counts: 20M}
  margins: {relative_bias: 0.05, wcv: 0.05}
