# With ring differences up to 322. The resolution was measured with those up to 85.
source: "Prenosil et al. 2022, doi:10.2967/jnumed.121.261972"
sensitivity_0_cm_cps_per_kbq: 176
fwhm_radial_1_cm_mm: 3.3
fwhm_tangential_1_cm_mm: 3.4
fwhm_axial_1_cm_mm: 3.8
scatter_fraction_percent: 37
peak_necr_kcps: 2956
peak_necr_kbq_ml: 27.5
