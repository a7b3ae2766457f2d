package org.merit.io.kinetics;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.merit.core.InputException;
import org.merit.core.Require;

/**
 * What a user may say about a dynamic scan. Null leaves a choice to the files.
 *
 * @param frames a table or BIDS sidecar with an image's frame times
 * @param timeUnit for tables whose headings give none
 * @param units for a scan that does not give its own
 * @param scanStartMin when the first frame began after the injection
 * @param injectedAt for DICOM, a date and time or a clock time
 */
public record ScanOptions(
        @Nullable String series,
        @Nullable Path frames,
        @Nullable TimeUnit timeUnit,
        @Nullable ActivityUnit units,
        @Nullable Double halfLifeS,
        @Nullable Correction correctedTo,
        @Nullable Double scanStartMin,
        @Nullable String injectedAt) {
    public ScanOptions {
        if (halfLifeS != null) {
            Require.between("--half-life-s", halfLifeS, 1, 1e12);
        }
        if (scanStartMin != null) {
            Require.between("--scan-start-min", scanStartMin, -60, 50_000);
            if (injectedAt != null) {
                throw new InputException("--scan-start-min and --injected-at both place the injection. Give one.");
            }
        }
    }

    /** For any scan but DICOM, which alone has a clock. */
    void refuseClock() {
        if (injectedAt != null) {
            throw new InputException(
                    "--injected-at is for DICOM. Say when the first frame began with --scan-start-min instead.");
        }
    }
}
