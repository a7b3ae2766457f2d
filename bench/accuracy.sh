#!/bin/sh
# Times "merit analyze accuracy" on 20,000 pairs in a heap of 1 GB, with its peak memory. See docs/speed.md.
# It needs GNU time. Values with one decimal have many tied slopes, and those with six have almost none.
set -eu
[ $# = 0 ] || { echo "usage: $0" >&2; exit 2; }
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
./merit --version >&2
for decimals in 6 1; do
  python3 - "$decimals" >"$scratch/pairs.csv" <<'PYTHON'
import random, sys
random.seed(1)
print("method,case,replicate,true_value,measured")
for case in range(20000):
    truth = random.lognormvariate(1.5, 0.5)
    for method, slope in ("old", 1), ("new", 1.1):
        print(f"{method},p{case},1,,{slope * truth * random.lognormvariate(0, 0.1):.{sys.argv[1]}f}")
PYTHON
  for run in 1 2 3; do
    MERIT_JAVA_OPTS=-Xmx1g env time -f "decimals $decimals, run $run: %e s, %U s of CPU, peak %M KiB" \
      ./merit analyze accuracy "$scratch/pairs.csv" --out "$scratch/out-$decimals-$run" >/dev/null
  done
done
