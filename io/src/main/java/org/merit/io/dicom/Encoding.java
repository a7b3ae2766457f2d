package org.merit.io.dicom;

import java.nio.ByteOrder;

/** How the elements of a data set are laid out. */
enum Encoding {
    IMPLICIT,
    EXPLICIT,
    BIG_ENDIAN;

    /** The value representations whose explicit length takes four bytes, after two unused ones. */
    static boolean hasLongLength(int first, int second) {
        return first == 'O'
                || (first == 'S' && (second == 'Q' || second == 'V'))
                || (first == 'U' && second != 'I' && second != 'L' && second != 'S');
    }

    ByteOrder order() {
        return this == BIG_ENDIAN ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    }
}
