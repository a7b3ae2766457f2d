# GE Discovery MI, with four block rings.

# Geometry: STIR's scanner table, which is unsure of the depth of interaction and of the view offset's sign.
rings: 36
detectors_per_ring: 544
inner_radius_mm: 371.1
interaction_depth_mm: 9.4
ring_pitch_mm: 5.52296
view_offset_degrees: -4.399
transaxial_block_crystals: 4
transaxial_block_gaps: 0
axial_block_crystals: 9
axial_block_gaps: 0
radial_bins: 415
views: 272
span: 2
max_ring_difference: 35

# Hsu et al. 2017 (J Nucl Med). The resolution is the mean of radial 4.10 and tangential 4.19.
crystal_depth_mm: 25
tof_fwhm_ps: 375.4
resolution_fwhm_mm: 4.145
axial_resolution_fwhm_mm: 4.48
sensitivity_cps_per_kbq: 13.7
scatter_fraction: 0.406
energy_resolution: 0.0944

# Unchecked: recalled from the literature, and not read in a source. The 377 raw bins of 13 ps are added in 13s.
tof_bins: 29
tof_bin_ps: 169
energy_low_kev: 425
energy_high_kev: 650

image_size: 256
voxel_mm: 2.73
