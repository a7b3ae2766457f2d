package org.merit.workflow.events;

import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.core.result.Table;
import org.merit.pet.beds.BedScans;
import org.merit.pet.scan.Scan;

/** The table of a scan's bed positions. */
public final class BedTable {
    private BedTable() {}

    /** Adds it to a result, unless there is only one bed. */
    public static void add(BedScans scans, Result.Builder result) {
        if (!scans.isSeveral()) {
            return;
        }
        Table.Builder table = Table.withColumns(
                "bed", "centre_z_mm", "uptake_min", "duration_s", "prompts", "trues", "scatter", "randoms");
        int bed = 0;
        for (Scan scan : scans.beds()) {
            table.row(
                    ++bed,
                    scan.isocentre().z(),
                    scan.exposure().uptakeMin(),
                    scan.exposure().durationS(),
                    scan.counts().prompts(),
                    scan.counts().trues(),
                    scan.counts().scatter(),
                    scan.counts().randoms());
        }
        result.table(
                "beds",
                "Beds",
                "In the order of scanning. The centre is in the patient's LPS coordinates, and the uptake runs from the injection to the bed's start.",
                table.build(),
                NamedTable.Shown.SUMMARY);
    }
}
