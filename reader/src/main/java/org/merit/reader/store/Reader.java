package org.merit.reader.store;

/**
 * Someone who was invited to one study.
 *
 * @param group from 1
 * @param preview whether this is the organiser's trial run, whose answers never count
 * @param started whether they have read the instructions
 */
public record Reader(
        long id,
        String studyId,
        String name,
        int group,
        boolean scripted,
        boolean preview,
        boolean revoked,
        boolean started) {}
