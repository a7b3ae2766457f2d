# yaml-language-server: $schema=../../docs/study.schema.json
#
# The design of Nai et al. (Physica Medica 81, 2021), in simulation. docs/low-dose-study.md says how to run it.
name: Can image quality transfer restore low-dose lung PET?
seed: 1

population:
  phantom: torso
  patients: 10
  training: 3 # for the observer only
  voxel_mm: 3
  # Ten patients are few, so each has many lesions, and some are faint enough to be missed.
  lesions: {organ: lung, per_patient: [10, 12], diameter_mm: [6, 18], suv: [1.2, 5]}

# 225 MBq for 900 s gives about 128 million net trues. 27 MBq is 12% of it.
scan:
  scanner: biograph-mct
  activity_mbq: [27, 225]
  duration_s: 900
  realizations: 1
  thinned: {net_trues: [0.25M, 0.5M, 1M, 2M, 5M, 7.5M, 10M], realizations: 3}

fitting:
  patients: 23
  realizations: 5
  borrow: {dose: 27 MBq, from: 10M}

methods:
  osem: {reconstruct: {iterations: 2, subsets: 21, tof: true, psf: true, post_filter_fwhm_mm: 3}}
  linear-3: {from: osem, doses: [thinned, 27 MBq], iqt: {regressor: linear, patch: 3, preserve_suv: false}}
  linear-5: {from: osem, doses: [thinned, 27 MBq], iqt: {regressor: linear, patch: 5, preserve_suv: false}}
  tree-3: {from: osem, doses: [thinned, 27 MBq], iqt: {regressor: tree, patch: 3, preserve_suv: false}}
  tree-5: {from: osem, doses: [thinned, 27 MBq], iqt: {regressor: tree, patch: 5, preserve_suv: false}}
  forest-3: {from: osem, doses: [thinned, 27 MBq], iqt: {regressor: forest, patch: 3, preserve_suv: false}}
  forest-5: {from: osem, doses: [thinned, 27 MBq], iqt: {regressor: forest, patch: 5, preserve_suv: false}}
  suv-forest-5: {from: osem, doses: [thinned, 27 MBq], iqt: {regressor: forest, patch: 5, preserve_suv: true}}
  gaussian: {from: osem, doses: [thinned, 27 MBq], gaussian: {fwhm_mm: 6}}
  non-local-means: {from: osem, doses: [thinned, 27 MBq], non_local_means: {}}

tasks:
  detect: {observer: channelized-hotelling}
  quantify: {measures: suv_mean, segmentation: true-outline, size_bands_mm: [10, 14]}

compare:
  reference: {method: osem, dose: 225 MBq}

saved_images: {methods: [osem, forest-5, suv-forest-5], doses: [5M, 27 MBq, 225 MBq]}
