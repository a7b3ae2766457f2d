package org.merit.core.result;

/** A table, with its key in {@code results.json}, words for people, and the places where it appears. */
public record NamedTable(String name, String title, String caption, Table table, Shown shown) implements Block {
    public NamedTable {
        Names.check(name);
    }

    /** How far forward a table is put. Every table is in {@code results.json} and has a CSV file. */
    public enum Shown {
        /** In the terminal's summary and in the report. */
        SUMMARY,
        /** In the report. */
        REPORT,
        /** Only as data. */
        DATA
    }
}
