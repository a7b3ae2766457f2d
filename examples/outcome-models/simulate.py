"""Writes the simulated tables in this folder. The hazard rises with volume and with cm_contrast_3D_comb alone."""
import csv
import math
import pathlib
import random

NOISE = ["stat_skew", "stat_kurt", "morph_sphericity", "morph_pca_elongation", "cm_corr_3D_comb", "rlm_sre_3D_comb"]
COLUMNS = ["case", "scanner", "time", "event", "morph_volume", "morph_area_mesh", "stat_max", "stat_p90",
           "cm_contrast_3D_comb", *NOISE]
GAIN = {"scanner-1": 1.0, "scanner-2": 1.8, "scanner-3": 1.4}


def write(centre, patients, scanners, seed):
    draw = random.Random(seed)
    with open(pathlib.Path(__file__).with_name(f"simulated-centre-{centre}.csv"), "w", newline="") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(COLUMNS)
        for i in range(patients):
            scanner = scanners[i % len(scanners)]
            size, uptake, contrast = (draw.gauss(0, 1) for _ in range(3))
            event, censoring = 24 * draw.expovariate(math.exp(0.4 * size + contrast)), draw.uniform(18, 60)
            volume, peak = 15000 * math.exp(0.7 * size), GAIN[scanner] * 8 * math.exp(0.3 * uptake)
            values = [volume, 6 * volume ** (2 / 3) * draw.uniform(0.95, 1.05), peak, peak * draw.uniform(0.75, 0.8),
                      GAIN[scanner] * (20 + 4 * contrast), *(draw.uniform(0.3, 0.9) for _ in NOISE)]
            table.writerow([f"{centre}{i + 1:03}", scanner, f"{min(event, censoring):.2f}", int(event <= censoring),
                            *(f"{value:.5g}" for value in values)])


write("a", 160, ["scanner-1", "scanner-2"], 1)
write("b", 80, ["scanner-3"], 2)
