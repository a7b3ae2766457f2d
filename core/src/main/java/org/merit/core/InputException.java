package org.merit.core;

/** Input that Merit cannot use. The message names the file, row or key, and the mend. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** The same fault, with the file or key that it arose in put before it. */
    public InputException in(Object place) {
        return new InputException(place + ": " + getMessage(), this);
    }
}
