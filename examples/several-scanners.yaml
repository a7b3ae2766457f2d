# yaml-language-server: $schema=../docs/study.schema.json
#
#   ./merit trial examples/several-scanners.yaml --out out
#
# The same patients on two scanners, with the same injection and time.
name: Can a lesion's SUV be compared between a Biograph mCT and a Discovery MI?

population:
  phantom: torso
  patients: 4
  voxel_mm: 3
  lesions: {organ: lung, per_patient: [8, 10], diameter_mm: [10, 20], suv: [4, 8]}

scan:
  scanner: [biograph-mct, discovery-mi]
  activity_mbq: 150
  duration_s: 30

methods:
  osem: {reconstruct: {}}
  smoothed: {from: osem, gaussian: {fwhm_mm: 6}}

tasks:
  quantify: {measures: [suv_max, suv_mean], segmentation: threshold-40}
