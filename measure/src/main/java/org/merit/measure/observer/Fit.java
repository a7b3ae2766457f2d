package org.merit.measure.observer;

import java.util.List;
import java.util.Optional;

/**
 * The record of an observer's training.
 *
 * @param description its region and channels with the defaults worked out, as a sentence
 * @param detectability of a {@code channelized-hotelling} observer with one stage and no internal noise, from the
 *     training cases, taken as independent
 */
public record Fit(
        String hash,
        int absent,
        int present,
        String description,
        List<String> warnings,
        Optional<Detectability> detectability) {}
