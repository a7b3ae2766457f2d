# yaml-language-server: $schema=../docs/study.schema.json
#
#   ./merit trial examples/whole-body.yaml --out out
#
# Five bed positions cover 67 cm. To scan the same patients in one position, remove beds and name
# biograph-vision-quadra.
name: Can each bed of a whole-body scan take 30 s in place of 120 s?
seed: 1

population:
  phantom: whole-body
  patients: 4
  voxel_mm: 3
  lesions: {organ: muscle, per_patient: [6, 8], diameter_mm: [12, 20], suv: [4, 8], axial_reach_mm: 250}

scan:
  scanner: biograph-mct
  beds: 5
  activity_mbq: 250
  duration_s: [30, 120] # of each bed
  realizations: 1

methods:
  osem:
    reconstruct: {iterations: 2, subsets: 21}
    gaussian: {fwhm_mm: 5}

tasks:
  quantify: {measures: [suv_mean, suv_max, suv_peak], segmentation: true-outline}

compare:
  margins: {relative_bias: 0.05}
