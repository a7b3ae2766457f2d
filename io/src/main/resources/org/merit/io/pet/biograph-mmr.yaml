# Siemens Biograph mMR. It has no time of flight.

# Geometry: STIR's scanner table and example headers. The detectors include one dead place after each block.
rings: 64
detectors_per_ring: 504
inner_radius_mm: 328
interaction_depth_mm: 7
ring_pitch_mm: 4.0625
transaxial_block_crystals: 8
transaxial_block_gaps: 1
axial_block_crystals: 8
axial_block_gaps: 0
radial_bins: 344
views: 252
span: 11
max_ring_difference: 60
energy_low_kev: 430
energy_high_kev: 610

# The comparison table of Hsu et al. 2017 (J Nucl Med, on the Discovery MI).
crystal_depth_mm: 20
resolution_fwhm_mm: 4.3
scatter_fraction: 0.379
energy_resolution: 0.145

# Unchecked: recalled from the literature, and not read in a source.
axial_resolution_fwhm_mm: 4.3
sensitivity_cps_per_kbq: 15.0
coincidence_window_ns: 5.86

image_size: 172
voxel_mm: 4.17252
