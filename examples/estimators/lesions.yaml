# yaml-language-server: $schema=../../docs/study.schema.json
#
#   ./merit trial examples/estimators/lesions.yaml --out out
#
# Irregular, uneven lesions at counts so low that a prior helps.
name: What is gained by measuring lesions in the projections?
seed: 1

population:
  phantom: cylinder
  patients: 6
  voxel_mm: 3
  lesions: {per_patient: 4, diameter_mm: [12, 28], suv: [4, 8], axial_reach_mm: 45}

scan:
  scanner: ../own-methods/scanner.yaml
  true_counts: [30k, 300k]
  realizations: 3

methods:
  osem: {reconstruct: {psf: true}}
  ml: {estimate: maximum-likelihood}
  wiener: {estimate: wiener}
  map: {estimate: map}
  mean: {estimate: posterior-mean}
  sphere: {estimate: scanning-linear}

tasks:
  quantify: {measures: [suv_mean, volume_ml], segmentation: [true-outline, threshold-40]}
