# A coarse scanner, which keeps this example short. Use scanner: biograph-mct for a real study.
rings: 16
detectors_per_ring: 176
views: 44
inner_radius_mm: 380
ring_pitch_mm: 12
tof_bins: 11
tof_bin_ps: 300
tof_fwhm_ps: 400
resolution_fwhm_mm: 8
sensitivity_cps_per_kbq: 10
image_size: 72
voxel_mm: 6.5
