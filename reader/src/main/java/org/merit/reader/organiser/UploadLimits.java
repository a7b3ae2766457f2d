package org.merit.reader.organiser;

/**
 * How much one upload may hold, once its zips are unpacked.
 *
 * @param spareBytes what must stay free on the disk, so that readers' answers can still be saved
 */
record UploadLimits(long bytes, int files, long spareBytes) {
    static final UploadLimits USUAL = new UploadLimits(50_000_000_000L, 200_000, 200_000_000L);
}
