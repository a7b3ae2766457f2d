# Karlberg et al. found a sensitivity of 13.3 on another mMR.
source: "Hsu et al. 2017, J Nucl Med, comparison table"
sensitivity_0_cm_cps_per_kbq: {value: 15.0, source: "Recalled from the literature, and not checked in a source"}
fwhm_radial_1_cm_mm: 4.3
fwhm_tangential_1_cm_mm: 4.3
fwhm_axial_1_cm_mm: {value: 4.3, source: "Recalled from the literature, and not checked in a source"}
fwhm_radial_10_cm_mm: 5.2
fwhm_tangential_10_cm_mm: 4.8
fwhm_axial_10_cm_mm: 6.6
scatter_fraction_percent: 37.9
peak_necr_kcps: 184
peak_necr_kbq_ml: 23.1
contrast_10_mm_percent: 32.5
contrast_13_mm_percent: 50.0
contrast_17_mm_percent: 62.9
contrast_22_mm_percent: 70.8
contrast_28_mm_percent: 65.1
contrast_37_mm_percent: 72.3
lung_residual_percent: {value: 22, source: "Karlberg et al. 2016, doi:10.1186/s40658-016-0142-7"}

# The table names neither fill nor reconstruction. This is NEMA's usual fill up to 2012.
image_quality: {sphere_ratio: 4, cold_spheres: true}
