"""Writes the simulated tables beside it: no patient is real. It needs only Python 3."""

import random
from pathlib import Path

# A feature's mean, its SD, and its change with ten years of age and with squamous histology, in SDs.
FEATURES = {
    "stat_mean": (6.0, 1.1, 0.1, 0.8),
    "stat_max": (12.0, 2.2, 0.1, 0.9),
    "stat_p90": (9.0, 1.6, 0.1, 0.8),
    "ih_entropy": (4.2, 0.2, 0.0, 0.3),
    "cm_contrast_3D_comb": (38.0, 6.0, -0.2, 0.4),
    "cm_joint_entr_3D_comb": (8.1, 0.4, 0.0, 0.3),
    "rlm_rlnu_3D_comb": (900.0, 150.0, 0.2, 0.0),
    "szm_zs_entr_3D": (6.3, 0.3, 0.1, 0.2),
}
# A scanner's shift in SDs, the factor on its SD, and its patients' mean age.
SCANNERS = {"analogue": (-0.7, 0.8, 70), "digital": (1.0, 1.3, 62), "long-axial": (0.3, 1.0, 65)}

chance = random.Random(1)
shifts = {(s, f): chance.gauss(SCANNERS[s][0], 0.3) for s in SCANNERS for f in FEATURES}
for name, size in ("train", 30), ("test", 15):
    rows = ["case,scanner,age,histology," + ",".join(FEATURES)]
    for scanner, (_, scale, mean_age) in SCANNERS.items():
        for _ in range(size):
            age, squamous = round(chance.gauss(mean_age, 8)), chance.random() < 0.4
            values = [
                mean + sd * (by_age * (age - 65) / 10 + by_type * squamous + chance.gauss(shifts[scanner, f], scale))
                for f, (mean, sd, by_age, by_type) in FEATURES.items()
            ]
            cells = [f"sim-{name}-{len(rows):02}", scanner, str(age), "squamous" if squamous else "adeno"]
            rows.append(",".join(cells + [f"{value:.5g}" for value in values]))
    Path(__file__).with_name(f"simulated-{name}.csv").write_text("\n".join(rows) + "\n")
