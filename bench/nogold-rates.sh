#!/bin/sh
# Simulates ranking without a gold standard. See docs/no-gold-standard-methods.md. Fails if an aim is missed.
#   fits     how often each fit ranks rightly, beside the NumPy baseline's stored counts
#   verdict  how often the verdict is supported, rightly and wrongly, in the three main settings
#   others   the same in settings that vary or break the model
# With 0 resamples, the bootstrap is approximated as in 'merit power nogold'.
set -eu
case ${1:-} in
  fits | verdict | others) ;;
  *) echo "usage: $0 fits|verdict|others [TRIALS [RESAMPLES [SEED]]]" >&2; exit 2 ;;
esac
cd "$(dirname "$0")/.."
./merit --version >&2
./mvnw -B -q -Dquick -pl bench -am compile >&2
"${JAVA_HOME:+$JAVA_HOME/bin/}java" -cp 'bench/target/classes:cli/target/lib/*' org.merit.bench.NoGoldRates \
  "$1" "${2:-400}" "${3:-200}" "${4:-1}" ../shared/peers/nogold/results.csv
