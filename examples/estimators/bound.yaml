# yaml-language-server: $schema=../../docs/study.schema.json
#
#   ./merit trial examples/estimators/bound.yaml --out out
#
# Even spheres in even water: under the simulator's own model, nothing is left that could bias maximum likelihood.
name: Does maximum likelihood reach the Cramér-Rao bound?
seed: 1

population:
  phantom: cylinder
  patients: 8
  voxel_mm: 3
  lesions: {per_patient: 6, diameter_mm: [12, 28], suv: [3, 8], irregularity: 0, heterogeneity: 0, axial_reach_mm: 45}

scan:
  scanner: ../own-methods/scanner.yaml
  true_counts: 200k
  realizations: 12

methods:
  exact: {estimate: {estimator: maximum-likelihood, model: simulator}}
  ml: {estimate: maximum-likelihood}

tasks:
  regions: {include: [lesions, water]}
