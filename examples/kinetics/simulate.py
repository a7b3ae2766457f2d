"""Writes a simulated FDG scan: no patient is real. It needs only Python 3.

Without arguments it writes curves.csv and blood.csv beside itself. Given a folder, it writes a small 4D image there,
with its BIDS sidecar and a mask of its regions.
"""

import gzip
import json
import math
import random
import struct
import sys
from pathlib import Path

DURATIONS_S = [10] * 6 + [30] * 4 + [60] * 3 + [120] * 2 + [300] * 10
STARTS_S = [sum(DURATIONS_S[:n]) for n in range(len(DURATIONS_S))]
DECAY_PER_S = math.log(2) / 6584.04
PLASMA_RATIO = 1.1
# The wrist, where the blood is drawn, sees the tracer this much later than the tissues do.
WRIST_S = 8
# K1, k2, k3, k4 and vB.
TISSUES = {
    "muscle": (0.03, 0.25, 0.03, 0, 0.02),
    "liver": (0.8, 0.9, 0, 0, 0.05),
    "tumour": (0.25, 0.4, 0.1, 0, 0.06),
}
chance = random.Random(1)


def plasma(t_s):
    """Feng's input in kBq/ml, arriving after 12 s."""
    t = max(0, t_s - 12) / 60
    return (851.1 * t - 42.69) * math.exp(-4.134 * t) + 21.88 * math.exp(-0.1191 * t) + 20.81 * math.exp(-0.0104 * t)


def curve(k1, k2, k3, k4, vb):
    """Each frame's mean, corrected for decay, from the model's equations in steps of 0.1 s."""
    free = bound = 0
    means = []
    for start, duration in zip(STARTS_S, DURATIONS_S):
        counted = left = 0
        for step in range(10 * duration):
            t = start + (step + 0.5) / 10
            gain = (k1 * plasma(t) - k2 * free) / 600
            trapped = (k3 * free - k4 * bound) / 600
            seen = (1 - vb) * (free + bound + gain / 2) + vb * plasma(t) / PLASMA_RATIO
            free, bound = free + gain - trapped, bound + trapped
            counted += seen * math.exp(-DECAY_PER_S * t)
            left += math.exp(-DECAY_PER_S * t)
        means.append(counted / left)
    return means


def noisy(mean, frame, level):
    exposure = DURATIONS_S[frame] * math.exp(-DECAY_PER_S * STARTS_S[frame])
    return chance.gauss(mean, level * math.sqrt(max(mean, 0) / exposure))


def tables(folder):
    curves = [curve(*rates) for rates in TISSUES.values()]
    rows = ["start_s,duration_s," + ",".join(f"{name} (kBq/ml)" for name in TISSUES)]
    for n, (start, duration) in enumerate(zip(STARTS_S, DURATIONS_S)):
        rows.append(f"{start},{duration}," + ",".join(f"{noisy(one[n], n, 0.4):.3f}" for one in curves))
    (folder / "curves.csv").write_text("\n".join(rows) + "\n")
    rows = ["time_s,plasma (kBq/ml),whole_blood (kBq/ml)"]
    for t in [*range(0, 90, 5), 100, 120, 150, 180, 300, 450, 600, 900, 1200, 1800, 2400, 3000, 3600]:
        value = abs(plasma(t - WRIST_S)) * chance.gauss(1, 0.01)
        rows.append(f"{t},{value:.2f},{value / PLASMA_RATIO:.2f}")
    (folder / "blood.csv").write_text("\n".join(rows) + "\n")


def nifti(path, size, values):
    header = bytearray(352)
    struct.pack_into("<i", header, 0, 348)
    struct.pack_into("<8h", header, 40, len(size), *size, *[1] * (7 - len(size)))
    struct.pack_into("<2h", header, 70, 16, 32)
    struct.pack_into("<9f", header, 76, 1, 6, 6, 6, 1, 1, 1, 1, 352)
    struct.pack_into("<h", header, 254, 1)
    struct.pack_into("<12f", header, 280, 6, 0, 0, 0, 0, 6, 0, 0, 0, 0, 6, 0)
    header[344:348] = b"n+1\0"
    path.write_bytes(gzip.compress(header + struct.pack(f"<{len(values)}f", *values), 1))


def label(x, y, z):
    """1 to 3 are the tissues, and 4 is the aorta."""
    if math.hypot((x - 24) / 22, (y - 18) / 15) > 1:
        return 0
    if math.hypot(x - 22, y - 14) < 2.2:
        return 4
    if math.dist((x, y, z), (12, 14, 24)) < 3.5:
        return 3
    return 2 if math.dist((x, y, z), (34, 18, 12)) < 9 else 1


def image(folder):
    folder.mkdir(parents=True, exist_ok=True)
    size = (48, 36, 36)
    labels = [label(x, y, z) for z in range(size[2]) for y in range(size[1]) for x in range(size[0])]
    curves = [[0] * len(STARTS_S), *(curve(*rates) for rates in TISSUES.values()), curve(0, 0, 0, 0, 1)]
    values = [1000 * noisy(curves[one][n], n, 2) for n in range(len(STARTS_S)) for one in labels]
    nifti(folder / "regions.nii.gz", size, labels)
    nifti(folder / "pet.nii.gz", (*size, len(STARTS_S)), values)
    sidecar = {
        "Units": "Bq/mL",
        "TracerRadionuclide": "F18",
        "InjectionStart": 0,
        "ImageDecayCorrected": True,
        "ImageDecayCorrectionTime": 0,
        "FrameTimesStart": STARTS_S,
        "FrameDuration": DURATIONS_S,
    }
    (folder / "pet.json").write_text(json.dumps(sidecar) + "\n")


if len(sys.argv) > 1:
    image(Path(sys.argv[1]))
else:
    tables(Path(__file__).parent)
