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
COHORTS, STARTS = 20, 6


def cohort(patients, correlated, trial=0):
    """The baseline's own setting: three methods and Beta(1.5, 2) truth."""
    rng = np.random.default_rng([patients, trial])
    truth = rng.beta(1.5, 2, patients)
    noise = rng.multivariate_normal(np.zeros(3), baseline.TANGLED if correlated else np.eye(3), patients)
    values = np.outer(truth, baseline.SLOPE) + baseline.INTERCEPT + noise * baseline.SIGMA
    path = scratch / f"{patients}-{correlated}-{trial}.csv"
    rows = [f"P{i}," + ",".join(map(repr, row)) for i, row in enumerate(values.tolist())]
    path.write_text("\n".join(["case,A,B,C", *rows, ""]))
    return path, values


def output(*command):
    return subprocess.run(command, cwd=root, check=True, stdout=subprocess.PIPE, text=True).stdout


def several_starts(values):
    """The baseline's correlated fit, with perturbed starts added to make as many as Merit's."""
    rng = np.random.default_rng(0)
    first = baseline.fit(values, True)
    start = first["theta"].copy()
    start[6:9] = np.maximum(start[6:9], np.log(0.1))
    others = [baseline.fit(values, True, start + rng.normal(0, 0.05, start.size)) for _ in range(STARTS - 1)]
    return max([first, *others], key=lambda fit: fit["loglik"])


def milliseconds(fit, cohorts):
    start = time.process_time()
    likelihoods = [fit(values)["loglik"] for values in cohorts]
    return 1e3 * (time.process_time() - start) / len(cohorts), np.array(likelihoods)


def compare(patients, correlated):
    paths, cohorts = zip(*(cohort(patients, correlated, trial) for trial in range(COHORTS)))
    noise = "correlated" if correlated else "independent"
    baseline.fit(cohorts[0], correlated)
    peers = {1: milliseconds(lambda values: baseline.fit(values, correlated), cohorts)}
    if correlated:
        peers[STARTS] = milliseconds(several_starts, cohorts)
    jar = max(root.glob("target/launcher/*/merit.jar"), key=os.path.getmtime)
    classes = f"{jar}{os.pathsep}bench/target/classes"
    line = output(java, "@cli/jvm.options", "-cp", classes, "org.merit.bench.NoGoldFit", noise.upper(), *paths)
    first, warm, *likelihoods = map(float, line.split())
    for starts, (peer, theirs) in peers.items():
        gains = np.array(likelihoods) - theirs
        print(
            f"| {noise} | {patients} | {starts} | {peer:.1f} | {1e3 * warm:.2f} | {peer / warm / 1e3:.0f} "
            f"| {1e3 * first:.0f} | {(gains > 0.01).sum()}, {(gains < -0.01).sum()} |",
            flush=True,
        )


def whole_command(patients):
    path, _ = cohort(patients, False)
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    output(root / "merit", "analyze", "nogold", path, "--resamples", "1000", "--out", scratch / f"out-{patients}")
    after, wall = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter() - start
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    print(f"| {patients} | {cpu:.1f} | {wall:.1f} |", flush=True)


print(f"""Mean CPU milliseconds for a fit of three methods, over the baseline's first {COHORTS} cohorts. With correlated noise
Merit climbs from {STARTS} starts, and from three more if the noise ends singular. A first call includes class loading.

| Noise | Patients | NumPy's starts | NumPy | Merit, warm | Ratio | Merit, first call | Merit's maximum is higher, lower |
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
