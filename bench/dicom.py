"""Loads one DICOM series with Merit, SimpleITK and dcm2niix, in turns, and prints the median times. Run by dicom.sh."""

import sys
import time

ROUNDS = 9
LOADS = 8


def simpleitk(series):
    """Prints what DicomLoad prints: the clock when ready, the highest value, and the seconds of each load."""
    import SimpleITK as sitk

    sitk.ProcessObject.SetGlobalWarningDisplay(False)
    ready = time.time()
    seconds = []
    for _ in range(LOADS):
        start = time.perf_counter()
        reader = sitk.ImageSeriesReader()
        reader.SetFileNames(reader.GetGDCMSeriesFileNames(series))
        reader.SetOutputPixelType(sitk.sitkFloat32)
        image = reader.Execute()
        seconds.append(time.perf_counter() - start)
    print(ready, highest(image), *seconds)


def highest(image):
    import SimpleITK as sitk

    return sitk.MinimumMaximum(image)[1]


def compare(series, scratch, java):
    import math
    import subprocess
    from pathlib import Path
    from statistics import median

    import SimpleITK as sitk

    dcm2niix = Path(sys.executable).with_name("dcm2niix")
    version = subprocess.run([dcm2niix, "--version"], stdout=subprocess.PIPE, text=True).stdout.split()[-1]

    def output(command):
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout

    def loads(command):
        started = time.time()
        ready, top, first, *later = map(float, output(command).split())
        return top, ready - started, first, median(later)

    def process(command):
        start = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL)
        return time.perf_counter() - start

    def convert():
        # It cannot load without writing a file, and each of its loads is a first one.
        start_up = process([dcm2niix, "--version"])
        target = Path(scratch, "peer.nii")
        load = process([dcm2niix, "-b", "n", "-z", "n", "-f", "peer", "-o", scratch, series]) - start_up
        top = highest(sitk.ReadImage(target))
        target.unlink()
        return top, start_up, load, load

    # The jar, class archive and options that the launcher uses.
    [archive] = Path("target/launcher").glob("*/classes.jsa")
    pages = Path("/sys/kernel/mm/transparent_hugepage/enabled")
    huge = ["-XX:+UseTransparentHugePages"] if pages.exists() and "[madvise]" in pages.read_text() else []
    merit = [java, "@cli/jvm.options", *huge, f"-XX:SharedArchiveFile={archive}", "-cp"]
    merit += [f"{archive.parent.resolve()}/merit.jar:bench/target/classes", "org.merit.bench.DicomLoad", series, str(LOADS)]
    tools = {
        "Merit": lambda: loads(merit),
        "Merit, one thread": lambda: loads([*merit, "1"]),
        f"SimpleITK {sitk.__version__}": lambda: loads([sys.executable, __file__, series]),
        f"dcm2niix {version}": convert,
    }
    rounds = [[tool() for tool in tools.values()] for _ in range(ROUNDS)]
    print("| Program | Start-up, ms | First load, ms | Later loads, ms |\n|---|---|---|---|")
    for name, runs in zip(tools, zip(*rounds)):
        tops, *times = zip(*runs)
        if not math.isclose(tops[0], rounds[0][0][0], rel_tol=1e-5):
            sys.exit(f"{name} found a highest value of {tops[0]}, and Merit {rounds[0][0][0]}.")
        print(f"| {name} | " + " | ".join(f"{1000 * median(column):.0f}" for column in times) + " |")


if __name__ == "__main__":
    (simpleitk if len(sys.argv) == 2 else compare)(*sys.argv[1:])
