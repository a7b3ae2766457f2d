# yaml-language-server: $schema=../../docs/study.schema.json
#
# A program as a method. It needs python3, and no package.
#   ./merit trial examples/own-methods/command.yaml --out out
name: What does a median filter do to lesion SUV?

population:
  phantom: cylinder
  patients: 4
  voxel_mm: 5
  lesions: {per_patient: 2, diameter_mm: [20, 34], suv: [4, 8]}

scan: {scanner: scanner.yaml, true_counts: 200k, realizations: 2}

methods:
  osem: {reconstruct: {iterations: 3, subsets: 4}}
  median: {from: osem, command: [python3, median.py, "{input}", "{output}"], timeout_s: 120}
