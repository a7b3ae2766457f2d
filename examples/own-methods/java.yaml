# yaml-language-server: $schema=../../docs/study.schema.json
#
# A Java class as a method, straight from its source.
#   ./merit trial examples/own-methods/java.yaml --out out
name: What does an edge-keeping filter do to lesion SUV?

population:
  phantom: cylinder
  patients: 4
  voxel_mm: 5
  lesions: {per_patient: 2, diameter_mm: [20, 34], suv: [4, 8]}

scan: {scanner: scanner.yaml, true_counts: 200k, realizations: 2}

methods:
  osem: {reconstruct: {iterations: 3, subsets: 4}}
  sigma: {from: osem, java: {source: SigmaFilter.java, settings: {tolerance_suv: 1.5}}}
