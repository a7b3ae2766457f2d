# yaml-language-server: $schema=../docs/study.schema.json
#
#   ./merit trial examples/brain.yaml --out out
#
# The putamen's ratio varies widely between patients, as in a disease. The other regions are those of healthy adults.
name: How well are the brain's uptake ratios measured, with an image and without?
seed: 1

population:
  phantom: brain
  patients: 4
  ratios: {putamen: [0.8, 1.6]}

scan:
  scanner: biograph-mct
  true_counts: 2M
  realizations: 3

methods:
  osem: {reconstruct: {}}
  psf: {reconstruct: {psf: true}}
  ml: {estimate: maximum-likelihood}

tasks:
  regions:
    include: [frontal_cortex, temporal_cortex, precuneus, caudate, putamen, thalamus, white_matter]
    reference: cerebellum
