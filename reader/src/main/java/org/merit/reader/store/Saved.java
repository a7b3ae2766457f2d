package org.merit.reader.store;

/** What became of an answer. */
public enum Saved {
    /** It is on disk. */
    STORED,
    /** The same answer was there already, whatever its reading time. */
    REPEATED,
    /** Another answer is there, and stays. */
    CONFLICT,
    /** The key is not the current turn's, a washout is running, the study is closed or the link is revoked. */
    OUT_OF_TURN
}
