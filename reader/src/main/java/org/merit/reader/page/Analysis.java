package org.merit.reader.page;

import java.time.Instant;
import java.util.List;

/**
 * What a study's page says of its last report.
 *
 * @param answers how many the study had when the analysis began
 */
public record Analysis(List<String> finding, List<String> warnings, int answers, Instant made) {}
