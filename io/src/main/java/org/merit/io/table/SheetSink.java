package org.merit.io.table;

/** Takes the sheets of a workbook as they are read. */
interface SheetSink {
    boolean wants(String sheet, boolean hidden);

    /** False once the rest of a sheet is of no use. */
    default boolean needsMore(Cells cells) {
        return true;
    }

    void offer(Cells cells);
}
