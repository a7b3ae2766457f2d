"""Times Merit and the R peers on the same reader studies, and checks that their p-values agree. Run by observer.sh."""

import csv
import json
import math
import os
import runpy
import subprocess
import sys
import time
from functools import cache
from pathlib import Path
from statistics import median

QUICK = "--quick" in sys.argv
RSCRIPT, SCRIPTS, SCRATCH, JAVA = map(Path, sys.argv[1:5])
RUNS = 1 if QUICK else 3

# Paradigm, cases, peer and method. Each size is one at which that peer takes less than a minute.
ANALYSES = [
    ("roc", 1000, "RJafroc", "jackknife"),
    ("roc", 1000, "MRMCaov", "jackknife"),
    ("roc", 1000, "iMRMC", "ustat"),
    ("roc", 5000, "RJafroc", "DeLong"),
    ("roc", 5000, "MRMCaov", "DeLong"),
    ("froc", 250, "RJafroc", "jackknife"),
]
COMMAND_CASES = [5000, 25000, 100000]
if QUICK:
    ANALYSES = [(paradigm, 250, peer, method) for paradigm, _, peer, method in ANALYSES]
    COMMAND_CASES = [250, 1000]


@cache
def study(paradigm, cases):
    folder = SCRATCH / f"{paradigm}-2x10x{cases}"
    folder.mkdir()
    runpy.run_path(str(SCRIPTS / "make-inputs.py"))[f"write_{paradigm}"](folder, 2, 10, cases)
    return folder


def output(command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def medians(run):
    return [median(column) for column in zip(*(run() for _ in range(RUNS)))]


@cache
def version(peer):
    """Empty if the peer is not installed."""
    query = f'if (nzchar(system.file(package = "{peer}"))) cat(format(packageVersion("{peer}")))'
    return output([RSCRIPT, "-e", query]) if RSCRIPT.exists() else ""


@cache
def peer_analysis(paradigm, cases, peer, method):
    """The peer's name, its CPU seconds for the analysis alone, and its p."""
    folder, task = study(paradigm, cases), f"{peer}-{method}"
    if version(peer):
        one_thread = dict(os.environ, OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
        _, cpu, p = output([RSCRIPT, SCRIPTS / "time-one.R", task, folder], env=one_thread).splitlines()[-1].split(",")
        return f"{peer} {version(peer)}", float(cpu), float(p)
    with open(SCRIPTS / "timings.csv") as stored:
        [row] = (row for row in csv.DictReader(stored) if (row["study"], row["task"]) == (folder.name, task))
    return f"{peer} (stored)", float(row["analysis_cpu_s"]), float(row["p_value"])


@cache
def merit_analysis(paradigm, cases, method):
    """What ObserverAnalysis prints."""
    [archive] = Path("target/launcher").glob("*/classes.jsa")
    command = [JAVA, "@cli/jvm.options", f"-XX:SharedArchiveFile={archive}", "-cp"]
    command += [f"{archive.parent.resolve()}/merit.jar:bench/target/classes", "org.merit.bench.ObserverAnalysis"]
    command += [method, *sorted(study(paradigm, cases).iterdir())]
    return medians(lambda: [float(word) for word in output(command).split()])


def merit_command(cases, *options):
    """The p, wall seconds, CPU seconds and peak resident MB of one whole command."""
    command = ["./merit", "analyze", "roc", study("roc", cases) / "ratings.csv", "--json", *options]
    start = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.PIPE)
    text = child.stdout.read()
    _, status, usage = os.wait4(child.pid, 0)
    wall = time.perf_counter() - start
    if status:
        sys.exit(f"{command} failed.")
    [difference] = json.loads(text)["tables"]["differences"]
    return difference["p"], wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def check(p, peer, peer_p):
    if not math.isclose(p, peer_p, rel_tol=1e-8):
        sys.exit(f"{peer} found p = {peer_p}, and Merit {p}.")


def row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def analyses():
    heading("Analysis alone, 2 x 10 x cases", "Cases", "Peer", "Peer, CPU s", "First call, wall ms", "First call, CPU ms",
            "Later calls, CPU ms", "CPU ratio, first", "CPU ratio, later", "p of both")
    for paradigm, cases, peer, method in ANALYSES:
        name, peer_cpu, peer_p = peer_analysis(paradigm, cases, peer, method)
        p, wall, first, later = merit_analysis(paradigm, cases, method)
        check(p, name, peer_p)
        row(f"{'AUC' if paradigm == 'roc' else 'wAFROC'}, {method}", f"{cases:,}", name, f"{peer_cpu:.1f}",
            f"{1000 * wall:.0f}", f"{1000 * first:.0f}", f"{1000 * later:.1f}",
            f"{peer_cpu / first:,.0f}", f"{peer_cpu / later:,.0f}", f"{p:.6g}")


def commands():
    heading("Whole command, 2 x 10 x cases", "Cases", "Wall s", "CPU s", "Peak MB", "Fastest peer's analysis alone", "CPU ratio")
    # At this size the peers finish only with DeLong's covariance, so that is the one whose p can be compared.
    compared = COMMAND_CASES[0]
    rivals = [peer_analysis(*analysis) for analysis in ANALYSES if analysis[:2] == ("roc", compared) and "DeLong" in analysis]
    name, peer_cpu, peer_p = min(rivals, key=lambda rival: rival[1])
    for cases, options in [(compared, ["--covariance", "delong"]), *((cases, []) for cases in COMMAND_CASES)]:
        p, wall, cpu, peak = medians(lambda: merit_command(cases, *options))
        if options:
            check(p, name, peer_p)
        versus = [f"{name}, DeLong, {peer_cpu:.1f} s", f"{peer_cpu / cpu:.1f}"] if cases == compared else ["", ""]
        row(f"`{' '.join(['analyze roc', *options])}`", f"{cases:,}", f"{wall:.2f}", f"{cpu:.2f}", f"{peak:.0f}", *versus)


if __name__ == "__main__":
    missing = sorted({peer for _, _, peer, _ in ANALYSES if not version(peer)})
    if missing:
        print(f"Not installed: {', '.join(missing)}. Their figures are the stored ones, from another run and machine.")
    analyses()
    commands()
