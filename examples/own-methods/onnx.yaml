# yaml-language-server: $schema=../../docs/study.schema.json
#
# An ONNX model as a method. make_smooth.py made it.
#   ./merit trial examples/own-methods/onnx.yaml --out out
name: What does a smoothing network do to lesion SUV?

population:
  phantom: cylinder
  patients: 4
  voxel_mm: 5
  lesions: {per_patient: 2, diameter_mm: [20, 34], suv: [4, 8]}

scan: {scanner: scanner.yaml, true_counts: 200k, realizations: 2}

methods:
  osem: {reconstruct: {iterations: 3, subsets: 4}}
  network: {from: osem, onnx: smooth.onnx}
