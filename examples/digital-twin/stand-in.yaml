# yaml-language-server: $schema=../../docs/study.schema.json
#
# Makes a SIMULATED PET and CT that stand in for a patient's in twin.yaml.
name: A simulated stand-in for a patient

population:
  phantom: torso
  patients: 1
  voxel_mm: 4
  lesions: {organ: lung, per_patient: 3, diameter_mm: [16, 28], suv: [5, 9], axial_reach_mm: 45}
scan: {scanner: ../browser-study/scanner.yaml, true_counts: 30M, realizations: 1}
methods:
  clinical: {reconstruct: {iterations: 3, subsets: 11, psf: true}}
