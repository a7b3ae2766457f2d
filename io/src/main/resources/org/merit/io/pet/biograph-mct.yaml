# Siemens Biograph mCT, with four block rings.

# Geometry and timing bins: STIR's scanner table. The counts include one dead place after each block.
rings: 55
detectors_per_ring: 672
inner_radius_mm: 421
interaction_depth_mm: 7
ring_pitch_mm: 4.054
transaxial_block_crystals: 13
transaxial_block_gaps: 1
axial_block_crystals: 13
axial_block_gaps: 1
radial_bins: 400
views: 168
span: 11
max_ring_difference: 49
tof_bins: 13
tof_bin_ps: 312
energy_low_kev: 435
energy_high_kev: 650

# Rausch et al. 2015 (doi:10.1186/s40658-015-0132-1), on the mCT Flow.
crystal_depth_mm: 20
tof_fwhm_ps: 555
resolution_fwhm_mm: 4.33
sensitivity_cps_per_kbq: 9.6
scatter_fraction: 0.335

# Unchecked: recalled from the literature, and not read in a source.
axial_resolution_fwhm_mm: 4.25
energy_resolution: 0.115

image_size: 200
voxel_mm: 4.07
