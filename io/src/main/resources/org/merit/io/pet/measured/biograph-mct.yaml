# Measured on the mCT Flow, but for the lung residual, which is of an mCT with TOF.
source: "Hsu et al. 2017, J Nucl Med, comparison table"
sensitivity_0_cm_cps_per_kbq: {value: 9.6, source: "Rausch et al. 2015, doi:10.1186/s40658-015-0132-1"}
sensitivity_10_cm_cps_per_kbq: {value: 9.6, source: "Rausch et al. 2015, doi:10.1186/s40658-015-0132-1"}
fwhm_radial_1_cm_mm: 4.33
fwhm_tangential_1_cm_mm: 4.33
fwhm_axial_1_cm_mm: {value: 4.25, source: "Recalled from the literature, and not checked in a source"}
fwhm_radial_10_cm_mm: 5.16
fwhm_tangential_10_cm_mm: 4.72
fwhm_axial_10_cm_mm: 5.85
fwhm_radial_20_cm_mm: 5.55
fwhm_tangential_20_cm_mm: 6.48
fwhm_axial_20_cm_mm: 7.8
scatter_fraction_percent: {value: 33.5, source: "Rausch et al. 2015, doi:10.1186/s40658-015-0132-1"}
peak_necr_kcps: {value: 185, source: "Rausch et al. 2015, doi:10.1186/s40658-015-0132-1"}
peak_necr_kbq_ml: {value: 29.0, source: "Rausch et al. 2015, doi:10.1186/s40658-015-0132-1"}
contrast_10_mm_percent: 28.5
contrast_13_mm_percent: 42.3
contrast_17_mm_percent: 58.4
contrast_22_mm_percent: 71.7
contrast_28_mm_percent: 70.1
contrast_37_mm_percent: 78.3
lung_residual_percent: {value: 8, source: "Karlberg et al. 2016, doi:10.1186/s40658-016-0142-7"}

# The table names neither fill nor reconstruction. This is NEMA's usual fill up to 2012.
image_quality: {sphere_ratio: 4, cold_spheres: true}
