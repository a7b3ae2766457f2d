package org.merit.reader.design;

import org.merit.core.Require;

/**
 * The whole numbers that a reader may give as a rating or confidence, and the words at the two ends.
 */
public record Scale(int lowest, int highest, String lowLabel, String highLabel) {
    public Scale {
        Require.between("The scale's lowest rating", lowest, 0, 1);
        Require.between("The scale's highest rating", highest, lowest + 1, 100);
    }

    public boolean holds(int rating) {
        return rating >= lowest && rating <= highest;
    }
}
