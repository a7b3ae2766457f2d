"""Times voxelwise maps of a made-up whole-body series: Merit's command beside NumPy and SciPy. See docs/speed.md.

usage: python3 bench/kinetics.py [SLICES]    It needs NumPy, SciPy and NiBabel.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import nibabel
import numpy as np
from scipy import optimize, signal

MERIT = os.environ.get("MERIT", str(Path(__file__).resolve().parent.parent / "merit"))
DURATIONS = np.array([10] * 6 + [30] * 4 + [60] * 3 + [120] * 2 + [300] * 10)
ENDS = np.cumsum(DURATIONS)
STARTS = ENDS - DURATIONS
MINUTES = (np.arange(ENDS[-1]) + 0.5) / 60
PLASMA = (
    (851.1225 * MINUTES - 21.8798 - 20.8113) * np.exp(-4.1339 * MINUTES)
    + 21.8798 * np.exp(-0.1191 * MINUTES)
    + 20.8113 * np.exp(-0.0104 * MINUTES)
)
AREA = (np.cumsum(PLASMA) - PLASMA / 2) / 60
# K1, k2, k3 and vB.
TISSUES = [(0.03, 0.25, 0.02, 0.03), (0.8, 0.9, 0.003, 0.1), (0.1, 0.15, 0.08, 0.04), (0.3, 0.4, 0.1, 0.06)]
FITTED = 300


def frames(rates):
    k1, k2, k3, vb = rates
    kept = np.exp(-(k2 + k3) / 60)
    free = signal.lfilter([(1 - kept) / (k2 + k3)], [1, -kept], PLASMA)
    free = (free + np.concatenate([[0], free[:-1]])) / 2
    curve = (1 - vb) * k1 / (k2 + k3) * (k3 * AREA + k2 * free) + vb * PLASMA
    return np.add.reduceat(curve, STARTS) / DURATIONS


def write_series(folder, slices):
    x, y = np.meshgrid(np.arange(200) - 99.5, np.arange(200) - 99.5, indexing="ij")
    body = np.repeat(((x / 50) ** 2 + (y / 32) ** 2 < 1)[:, :, None], slices, axis=2)
    tissue = np.broadcast_to(np.arange(slices) // 8 % len(TISSUES), body.shape)[body]
    means = np.array([frames(rates) for rates in TISSUES])[tissue]
    noisy = np.random.default_rng(1).normal(means, np.sqrt(20 * means / DURATIONS))
    series = np.zeros(body.shape + (len(DURATIONS),), np.float32, order="F")
    series[body] = noisy
    nibabel.save(nibabel.Nifti1Image(series, np.diag([4.07, 4.07, 3, 1])), folder / "pet.nii")
    sidecar = {"FrameTimesStart": STARTS.tolist(), "FrameDuration": DURATIONS.tolist(), "InjectionStart": 0}
    (folder / "pet.json").write_text(json.dumps(sidecar))
    table = np.column_stack([MINUTES, PLASMA, PLASMA])
    np.savetxt(folder / "blood.csv", table, delimiter=",", header="time_min,plasma,whole_blood", comments="")
    return body, noisy


def merit(folder, model):
    command = [MERIT, "kinetics", "pet.nii", "--input", "blood.csv", "--model", model, "--delay-s", "0"]
    before, start = os.times(), time.time()
    subprocess.run(command + ["--weights", "duration", "-o", model], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    cpu = os.times().children_user + os.times().children_system - before.children_user - before.children_system
    print(f"Merit, {model}: {time.time() - start:.1f} s, {cpu:.1f} CPU s")
    return nibabel.load(next((folder / model).glob("*ki.nii.gz"))).get_fdata()


def numpy_patlak(folder):
    """Reads the late frames, and writes the slope, the intercept and the slope's error, as Merit does."""
    start = time.time()
    image = nibabel.load(folder / "pet.nii")
    first = np.searchsorted(STARTS, 20 * 60)
    middles = (STARTS + DURATIONS / 2)[first:] / 60
    plasma = np.interp(middles, MINUTES, PLASMA)
    x = np.interp(middles, MINUTES, AREA) / plasma
    y = np.asarray(image.dataobj[..., first:]).reshape(-1, len(x), order="F") / plasma.astype(np.float32)
    centred = (x - x.mean()).astype(np.float32)
    slope = y @ (centred / (centred @ centred))
    mean = y.mean(axis=1)
    left = np.einsum("ij,ij->i", y, y) - len(x) * mean**2 - slope**2 * (centred @ centred)
    maps = [slope, mean - slope * x.mean(), np.sqrt(np.maximum(left, 0) / (len(x) - 2) / (centred @ centred))]
    for n, values in enumerate(maps):
        volume = values.astype(np.float32).reshape(image.shape[:3], order="F")
        nibabel.save(nibabel.Nifti1Image(volume, image.affine), folder / f"numpy-{n}.nii.gz")
    print(f"NumPy, patlak: {time.time() - start:.1f} s")
    return slope.reshape(image.shape[:3], order="F")


def scipy_ki(curve):
    fit = optimize.least_squares(
        lambda rates: np.sqrt(DURATIONS) * (frames(rates) - curve),
        [0.1, 0.3, 0.05, 0.05],
        bounds=([0, 1e-6, 0, 0], [5, 5, 5, 1]),
    )
    return fit.x[0] * fit.x[2] / (fit.x[1] + fit.x[2])


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        body, curves = write_series(folder, int(sys.argv[1]) if len(sys.argv) > 1 else 360)
        print(f"{body.size:,} voxels, {len(curves):,} of them in the body, in {len(DURATIONS)} frames")
        subprocess.run([MERIT, "--version"], check=True)
        print(f"  greatest difference in Ki: {np.abs(merit(folder, 'patlak') - numpy_patlak(folder)).max():.1e}")
        ki = merit(folder, "two-tissue-irreversible")[body]
        some = np.random.default_rng(2).choice(len(curves), FITTED, replace=False)
        start = time.process_time()
        theirs = np.array([scipy_ki(curve) for curve in curves[some]])
        scaled = (time.process_time() - start) * len(curves) / FITTED
        print(f"SciPy, two-tissue-irreversible: {scaled:,.0f} CPU s, scaled from {FITTED} voxels")
        print(f"  median and 99th centile of the difference in Ki: {np.quantile(np.abs(ki[some] - theirs), [0.5, 0.99])}")
        merit(folder, "two-tissue-reversible")


main()
