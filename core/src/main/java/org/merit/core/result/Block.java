package org.merit.core.result;

/** A piece of a report. Tables, charts and pictures have names, which their files take. */
public sealed interface Block permits Block.Paragraph, NamedTable, Chart, Picture {
    /** Plain text, never markup. */
    record Paragraph(String text) implements Block {}
}
