package org.merit.reader.organiser;

import org.jspecify.annotations.Nullable;
import org.merit.core.Progress;

/** Work that takes longer than a request should, and how far it has come. */
final class Job implements Progress {
    private final String id;
    private final String title;
    private final String back;
    private volatile String stage = "Waiting for another job to end";
    private volatile double fraction;
    private volatile @Nullable String next;
    private volatile @Nullable String fault;

    Job(String id, String title, String back) {
        this.id = id;
        this.title = title;
        this.back = back;
    }

    @Override
    public void update(String stage, double fraction) {
        this.stage = stage;
        this.fraction = fraction;
    }

    void succeed(String address) {
        next = address;
    }

    void fail(String why) {
        fault = why;
        next = back;
    }

    boolean running() {
        return next == null;
    }

    /** The page that shows its progress. */
    String address() {
        return "/organiser/jobs/" + id;
    }

    String title() {
        return title;
    }

    String stage() {
        return stage;
    }

    int percent() {
        return (int) (100 * fraction);
    }

    /** Where to go once it has ended, well or badly. */
    @Nullable
    String next() {
        return next;
    }

    @Nullable
    String fault() {
        return fault;
    }
}
