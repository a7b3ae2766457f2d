package org.merit.reader.design;

/** The two parts of a study, which share no patient. */
public enum Block {
    /** Read first, with feedback, and never analysed. */
    TRAINING,
    /** Read without feedback. */
    TEST
}
