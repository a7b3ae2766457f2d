# No source was at hand.
source: "Recalled from the literature, and not checked in a source"
sensitivity_0_cm_cps_per_kbq: 16.4
fwhm_radial_1_cm_mm: 3.5
fwhm_tangential_1_cm_mm: 3.6
fwhm_axial_1_cm_mm: 3.5
scatter_fraction_percent: 38.7
peak_necr_kcps: 306
peak_necr_kbq_ml: 32
