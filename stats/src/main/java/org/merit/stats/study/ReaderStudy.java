package org.merit.stats.study;

import java.util.List;

/**
 * Readers' ratings of cases under one or more methods, in any design. The readers may be people or model observers.
 *
 * @param readings one for each reader under the first method, then under the second, and so on
 */
public record ReaderStudy(
        Paradigm paradigm, List<String> methods, List<String> readers, Cases cases, List<Reading> readings) {
    public ReaderStudy {
        methods = List.copyOf(methods);
        readers = List.copyOf(readers);
        readings = List.copyOf(readings);
        if (readings.size() != methods.size() * readers.size()) {
            throw new IllegalArgumentException("There must be a reading for each method and reader");
        }
    }

    public Reading reading(int method, int reader) {
        return readings.get(method * readers.size() + reader);
    }

    /** Whether every reader read every case under every method. */
    public boolean fullyCrossed() {
        return readings.stream().allMatch(reading -> reading.readCount() == cases.size());
    }
}
