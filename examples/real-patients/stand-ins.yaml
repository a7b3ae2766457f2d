# yaml-language-server: $schema=../../docs/study.schema.json
#
# Makes SIMULATED PET and CT images that stand in for real patients' in images.yaml.
name: Simulated stand-ins for real patients

population: {phantom: torso, patients: 8, voxel_mm: 5, lesions: {per_patient: 0}}
scan: {scanner: ../browser-study/scanner.yaml, true_counts: 20M, realizations: 1}
methods:
  clinical: {reconstruct: {iterations: 2, subsets: 11, post_filter_fwhm_mm: 6}}
