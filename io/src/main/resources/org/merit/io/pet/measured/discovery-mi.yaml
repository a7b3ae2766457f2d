# With four block rings.
source: "Hsu et al. 2017, J Nucl Med, comparison table"
sensitivity_0_cm_cps_per_kbq: 13.7
fwhm_radial_1_cm_mm: 4.1
fwhm_tangential_1_cm_mm: 4.19
fwhm_axial_1_cm_mm: 4.48
fwhm_radial_10_cm_mm: 5.47
fwhm_tangential_10_cm_mm: 4.49
fwhm_axial_10_cm_mm: 6.01
fwhm_radial_20_cm_mm: 7.53
fwhm_tangential_20_cm_mm: 4.9
fwhm_axial_20_cm_mm: 6.1
scatter_fraction_percent: 40.6
peak_necr_kcps: 193.4
peak_necr_kbq_ml: 21.9
contrast_10_mm_percent: 53.7
contrast_13_mm_percent: 64.0
contrast_17_mm_percent: 73.1
contrast_22_mm_percent: 82.7
contrast_28_mm_percent: 86.8
contrast_37_mm_percent: 90.7

# The table names neither fill nor reconstruction. This is NEMA's usual fill up to 2012.
image_quality: {sphere_ratio: 4, cold_spheres: true}
