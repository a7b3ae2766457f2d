# yaml-language-server: $schema=../../docs/study.schema.json
#
# The patients here are SIMULATED stand-ins, which run.sh makes. Point cases at your own table.
name: Lung lesions in patients' images (simulated stand-ins)

population:
  cases: out/stand-ins/images/cases.csv
  training: 3
  voxel_mm: 4
  lesions: {organ: lung, per_patient: [1, 3], diameter_mm: [12, 20], suv: [1, 2.5], axial_reach_mm: 50}

scan: {scanner: ../browser-study/scanner.yaml, true_counts: [0.5M, 4M]}

methods:
  osem: {reconstruct: {iterations: 2, subsets: 11}}

tasks:
  quantify: {measures: [suv_mean], segmentation: true-outline}
  detect: {}
