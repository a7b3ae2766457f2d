package org.merit.reader.reading;

/** A reader's request that cannot be met. Its message is fit for that reader: it names nothing of the study. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Reason reason;

    /** Why not. */
    public enum Reason {
        /** The answer does not fit the task. */
        INVALID,
        /** The reader is not where they think: they need a fresh {@link State}. */
        OUT_OF_STEP
    }

    public Refusal(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
