# yaml-language-server: $schema=../../docs/study.schema.json
#
# The simulated patients of run.sh: one large, uneven lung tumour each.
name: Simulated patients for comparing bin counts

population:
  phantom: torso
  patients: 160
  voxel_mm: 5
  lesions: {organ: lung, per_patient: 1, diameter_mm: [28, 42], suv: [6, 12], heterogeneity: 0.5, axial_reach_mm: 20}

scan:
  scanner: scanner.yaml
  true_counts: 3M
  realizations: 1

methods:
  osem: {reconstruct: {iterations: 3, subsets: 11}}

tasks:
  quantify: {measures: suv_mean, segmentation: true-outline}
