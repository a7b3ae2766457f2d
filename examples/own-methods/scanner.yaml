# A small, coarse scanner, which keeps these examples short.
rings: 14
detectors_per_ring: 128
inner_radius_mm: 200
ring_pitch_mm: 10
tof_bins: 9
tof_bin_ps: 350
tof_fwhm_ps: 500
resolution_fwhm_mm: 8
sensitivity_cps_per_kbq: 10
image_size: 40
voxel_mm: 7
