# A short, coarse scanner without TOF, which keeps this example cheap.
rings: 10
detectors_per_ring: 176
views: 44
inner_radius_mm: 380
ring_pitch_mm: 12
resolution_fwhm_mm: 7
sensitivity_cps_per_kbq: 10
image_size: 72
voxel_mm: 6.5
