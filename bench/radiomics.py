"""Prints the CPU time of one region's features by Merit and by Pictologics. Run by radiomics.sh."""

import json
import os
import re
import signal
import subprocess
import sys
from importlib.util import find_spec
from itertools import product
from pathlib import Path

COHORT_CASES = 200
VOXELS = {"small": "500", "medium": "20,000", "large": "250,000"}
WORK = {"plain": "Without Moran and Geary", "moran": "With them", "filtered": "With nine filters"}
STORED_ROWS = {"plain": "Pictologics 0.4.0", "moran": "Pictologics with exact Moran and Geary"}


def merit(inputs, java):
    """The number of features and the CPU seconds, by work and size."""
    [jar] = Path("target/launcher").glob("*/merit.jar")
    # The options that the launcher uses.
    pages = Path("/sys/kernel/mm/transparent_hugepage/enabled")
    huge = ["-XX:+UseTransparentHugePages"] if pages.exists() and "[madvise]" in pages.read_text() else []
    command = [java, "@cli/jvm.options", *huge, "-cp", f"{jar.resolve()}:bench/target/classes"]
    command += ["org.merit.bench.RadiomicsBench", inputs]
    lines = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()
    return {(work, size): (int(count), float(seconds)) for work, size, count, seconds in map(str.split, lines)}


def stored(scripts, work):
    """The number of features, the CPU seconds and a mark, by size."""
    lines = Path(scripts, "README.md").read_text().splitlines()
    [row] = [line for line in lines if line.startswith(f"| {STORED_ROWS[work]} |")]
    count = int(row.split("|")[2])
    return {size: (count, float(s), " (stored)") for size, s in zip(VOXELS, re.findall(r"([\d.]+) \(", row))}


def rerun(scripts, inputs, work):
    """As stored, without the sizes that reach the limit of the peer's script."""
    command = [sys.executable, "-B", str(Path(scripts, "time_peer.py")), "pictologics", inputs, ",".join(VOXELS)]
    command += ["--moran"] if work == "moran" else []
    # On import it would otherwise compile every function for minutes. The script's own warm-up compiles those in use.
    environment = dict(os.environ, PICTOLOGICS_DISABLE_WARMUP="1")
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True)
    if done.returncode != -signal.SIGPROF:
        done.check_returncode()
    rows = [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]
    return {row["size"]: (row["features"], row["cpu_s"], "") for row in rows}


def cohort(inputs):
    """The CPU seconds of one whole command on the medium input many times over, with the nine filters."""
    cases, settings, out = (Path(inputs, name) for name in ("cases.csv", "filters.yaml", "out"))
    rows = [f"case{n},medium_image.nii,medium_mask.nii\n" for n in range(COHORT_CASES)]
    cases.write_text("case,image,mask\n" + "".join(rows))
    bands = map("".join, product("LH", repeat=3))
    wavelets = [f"  {band}: {{wavelet: {{name: coif1, bands: {band}}}}}\n" for band in bands]
    settings.write_text("filters:\n  log3: {log: {sigma_mm: 3}}\n" + "".join(wavelets))
    command = ["./merit", "radiomics", "--cases", cases, "--settings", settings, "--units", "suv", "--out", out]
    before = os.times()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    heading, *found = Path(out, "tables", "features.csv").read_text().splitlines()
    if len(found) != COHORT_CASES or "HHH_stat_mean" not in heading:
        sys.exit("The cohort lost a case or a filter.")
    return after.children_user + after.children_system - before.children_user - before.children_system


def main(scripts, inputs, java):
    ours = merit(inputs, java)
    peer = {work: stored(scripts, work) for work in STORED_ROWS}
    if find_spec("pictologics"):
        for work in STORED_ROWS:
            peer[work].update(rerun(scripts, inputs, work))
    print("| Work | Voxels | Features | Merit, CPU ms | Pictologics, CPU ms | Ratio |\n|---|---|---|---|---|---|")
    for (work, size), (count, seconds) in ours.items():
        cells = [WORK[work], VOXELS[size], f"{count:,}", f"{1000 * seconds:,.1f}", "", ""]
        if work in peer:
            peer_count, peer_seconds, mark = peer[work][size]
            if peer_count != count:
                sys.exit(f"Pictologics gave {peer_count} features, and Merit {count}.")
            cells[4:] = f"{1000 * peer_seconds:,.1f}{mark}", f"{peer_seconds / seconds:.1f}"
        print("| " + " | ".join(cells) + " |")
    print(f"\n`merit radiomics` on {COHORT_CASES} regions of 20,000 voxels with nine filters: {cohort(inputs):.1f} CPU s.")


if __name__ == "__main__":
    main(*sys.argv[1:])
