# Siemens Biograph Vision 600.

# Geometry and timing: STIR's scanner table, which calls the depth of interaction a guess.
# The detectors include one dead place after each block.
rings: 80
detectors_per_ring: 798
inner_radius_mm: 410
interaction_depth_mm: 7
ring_pitch_mm: 3.29114
view_offset_degrees: 1.85638
transaxial_block_crystals: 20
transaxial_block_gaps: 1
axial_block_crystals: 10
axial_block_gaps: 0
crystal_depth_mm: 20
radial_bins: 520
views: 50
tof_bins: 33
tof_bin_ps: 143.2
tof_fwhm_ps: 214
energy_low_kev: 435
energy_high_kev: 585

# Unchecked: recalled from the literature, and not read in a source.
span: 19
max_ring_difference: 79
resolution_fwhm_mm: 3.55
axial_resolution_fwhm_mm: 3.5
sensitivity_cps_per_kbq: 16.4
scatter_fraction: 0.387
energy_resolution: 0.09

image_size: 220
voxel_mm: 3.3
