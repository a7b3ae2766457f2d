# yaml-language-server: $schema=../../docs/study.schema.json
#
# The steps of study.yaml on a coarse scanner, with too few patients to conclude anything.
name: A quick look at image quality transfer

population:
  phantom: torso
  patients: 4
  training: 2
  voxel_mm: 5
  lesions: {organ: lung, per_patient: [5, 6], diameter_mm: [12, 20], suv: [1.5, 4], axial_reach_mm: 60}

scan:
  scanner: ../browser-study/scanner.yaml
  true_counts: [600k, 5M]
  duration_s: 120
  realizations: 1
  thinned: {true_counts: [150k, 500k], realizations: 2}

fitting:
  patients: 4
  borrow: {dose: 600k, from: 500k}

methods:
  osem: {reconstruct: {iterations: 2, subsets: 11}}
  forest: {from: osem, doses: [thinned, 600k], iqt: {patch: 3, trees: 4, preserve_suv: false}}
  suv-forest: {from: osem, doses: [thinned, 600k], iqt: {patch: 3, trees: 4}}
  gaussian: {from: osem, doses: [thinned, 600k], gaussian: {fwhm_mm: 12}}
  non-local-means: {from: osem, doses: [thinned, 600k], non_local_means: {}}

tasks:
  detect: {}
  quantify: {measures: suv_mean, segmentation: true-outline}

saved_images: {methods: [osem, suv-forest], doses: [500k, 5M]}
