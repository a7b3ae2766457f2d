# yaml-language-server: $schema=../../docs/study.schema.json
#
#   ./merit trial examples/dynamic/study.yaml --out out
#
# docs/dynamic-trials.md describes the keys. Add --save-images to get 4D series for merit kinetics.
name: What do an image-derived input and a filter do to the Ki of lung lesions?
seed: 1

population:
  phantom: torso
  patients: 4
  voxel_mm: 4
  lesions: {organ: lung, per_patient: 5, diameter_mm: [14, 30], suv: [4, 10]}

scan:
  # A coarse scanner, which keeps this example short. Use biograph-mct for a real study.
  scanner: ../browser-study/scanner.yaml
  activity_mbq: 250
  realizations: 2

methods:
  osem: {reconstruct: {iterations: 3, subsets: 4, psf: true}}
  smoothed: {from: osem, gaussian: {fwhm_mm: 8}}

dynamic:
  frames_s: [4x15, 2x60, 120, 300, 5x600]
  lesions: {k2: [0.25, 0.5], k3: [0.05, 0.12]}
  organs: [myocardium]
  fits:
    patlak: {input: true}
    patlak-image: {model: patlak, input: image}
    two-tissue: {model: two-tissue-irreversible, input: image, parameters: [ki, k1]}

compare:
  margins: {relative_bias: {ki: 0.05}}
