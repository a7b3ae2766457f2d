"""Run by nogold.sh, with the checkout, a scratch folder and the java to use."""

import os
import resource
import subprocess
import sys
import time
from pathlib import Path

import baseline
import numpy as np

root, scratch, java = Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3]


def cohort(patients, correlated):
    """The baseline's own setting: three methods and Beta(1.5, 2) truth."""
    rng = np.random.default_rng([patients, 0])
    truth = rng.beta(1.5, 2, patients)
    noise = rng.multivariate_normal(np.zeros(3), baseline.TANGLED if correlated else np.eye(3), patients)
    values = np.outer(truth, baseline.SLOPE) + baseline.INTERCEPT + noise * baseline.SIGMA
    path = scratch / f"{patients}-{correlated}.csv"
    rows = [f"P{i}," + ",".join(map(repr, row)) for i, row in enumerate(values.tolist())]
    path.write_text("\n".join(["case,A,B,C", *rows, ""]))
    return path, values


def output(*command):
    return subprocess.run(command, cwd=root, check=True, stdout=subprocess.PIPE, text=True).stdout


def compare(patients, correlated):
    path, values = cohort(patients, correlated)
    noise = "correlated" if correlated else "independent"
    first = baseline.timed(lambda: baseline.fit(values, correlated), 1)
    warm = baseline.timed(lambda: baseline.fit(values, correlated), 5)
    jar = max(root.glob("target/launcher/*/merit.jar"), key=os.path.getmtime)
    classes = f"{jar}{os.pathsep}bench/target/classes"
    line = output(java, "@cli/jvm.options", "-cp", classes, "org.merit.bench.NoGoldFit", path, noise.upper())
    likelihood, merit_first, merit_warm = map(float, line.split())
    print(
        f"| {noise} | {patients} | {1e3 * warm['cpu_s']:.1f} | {1e3 * merit_warm:.2f} "
        f"| {warm['cpu_s'] / merit_warm:.0f} | {1e3 * first['cpu_s']:.0f} | {1e3 * merit_first:.0f} "
        f"| {likelihood - warm['loglik']:+.5f} |",
        flush=True,
    )


def whole_command(patients):
    path, _ = cohort(patients, False)
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    output(root / "merit", "analyze", "nogold", path, "--resamples", "1000", "--out", scratch / f"out-{patients}")
    after, wall = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter() - start
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    print(f"| {patients} | {cpu:.1f} | {wall:.1f} |", flush=True)


print("""CPU milliseconds for one fit of three methods, on the same data. With independent noise both climb from one
start. With correlated noise the baseline climbs from one and Merit from six, and from three more
if the noise ends singular; both fit independent noise as well.
A first call includes Java's class loading, but not Python's imports.

| Noise | Patients | NumPy, warm | Merit, warm | Ratio | NumPy, first | Merit, first | Merit's gain in log-likelihood |
|---|---|---|---|---|---|---|---|""")
for full in (False, True):
    for size in (200, 1000):
        compare(size, full)
print(f"""
merit analyze nogold with 1,000 resamples of both fits, on {os.cpu_count()} processors:

| Patients | CPU s | Wall s |
|---|---|---|""")
for size in (200, 1000, 10000):
    whole_command(size)
