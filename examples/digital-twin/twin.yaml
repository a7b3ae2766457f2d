# yaml-language-server: $schema=../../docs/study.schema.json
#
# The patient here is a SIMULATED stand-in, which run.sh makes. Point the three paths at your own files.
name: Which protocol measures this patient's lesions best? (simulated stand-in)

digital_twin:
  image: out/pet.nii.gz
  ct: out/ct.nii.gz
  mask: out/lesions.nii.gz
  weight_kg: 75
  voxel_mm: 3.25

scan: {scanner: ../browser-study/scanner.yaml, true_counts: [0.5M, 2M], realizations: 20}

methods:
  short: {reconstruct: {iterations: 1, subsets: 11}}
  long: {reconstruct: {iterations: 3, subsets: 11, psf: true}}
  smoothed: {from: long, gaussian: {fwhm_mm: 6}}

tasks:
  quantify: {measures: [suv_mean, volume_ml], segmentation: [threshold-40, threshold-50]}
