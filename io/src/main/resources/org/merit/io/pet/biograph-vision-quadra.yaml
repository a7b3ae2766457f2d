# Siemens Biograph Vision Quadra, with ring differences up to 322.

# Geometry and timing bins: STIR's scanner table, which calls the depth of interaction a guess.
# The rings include a dead one between each two of the four units, and the detectors one dead place after each block.
rings: 323
detectors_per_ring: 798
inner_radius_mm: 410
interaction_depth_mm: 7
ring_pitch_mm: 3.29114
view_offset_degrees: 1.85638
transaxial_block_crystals: 20
transaxial_block_gaps: 1
axial_block_crystals: 80
axial_block_gaps: 1
crystal_depth_mm: 20
radial_bins: 520
tof_bins: 33
tof_bin_ps: 143.2

# Performance: Prenosil 2022, doi:10.2967/jnumed.121.261972. The resolution is the mean of radial and tangential.
max_ring_difference: 322
tof_fwhm_ps: 228
resolution_fwhm_mm: 3.35
axial_resolution_fwhm_mm: 3.8
sensitivity_cps_per_kbq: 176
scatter_fraction: 0.37

# Unchecked: recalled from the literature or taken from the Vision 600, and not read in a source on the Quadra.
views: 50
span: 19
energy_low_kev: 435
energy_high_kev: 585
energy_resolution: 0.09

image_size: 220
voxel_mm: 3.3
