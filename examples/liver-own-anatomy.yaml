# yaml-language-server: $schema=../docs/study.schema.json
#
# Liver lesions in real anatomy. Copy this file beside a TotalSegmentator label map and its CT, and
# give their names below.
name: What do a third of the dose and a filter do to liver lesion SUV?
seed: 1

population:
  phantom: {labels: abdomen-labels.nii.gz, ct: abdomen-ct.nii.gz}
  patients: 6
  lesions: {organ: liver, per_patient: [2, 3], diameter_mm: [10, 24], contrast: [3, 5]}

scan:
  scanner: biograph-mct
  true_counts: [5M, 15M]
  realizations: 2

methods:
  osem: {reconstruct: {iterations: 2, subsets: 21, tof: true, psf: true}}
  smoothed: {from: osem, gaussian: {fwhm_mm: 5}}

tasks:
  quantify:
    measures: [suv_mean, suv_max, suv_peak, volume_ml, tlg]
    segmentation: [true-outline, threshold-50]
    size_bands_mm: [16]

compare:
  reference: {method: osem, true_counts: 15M}
  margins: {relative_bias: 0.05}
