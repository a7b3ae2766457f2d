package org.merit.reader.source;

import java.util.List;
import org.merit.reader.design.Block;
import org.merit.reader.design.Design;
import org.merit.reader.design.Item;

/** Keeps the instructions that Merit worded true when a stored study's settings change. */
public final class UsualInstructions {
    private UsualInstructions() {}

    /** The edited design, with fitting instructions if it has none, or still has the usual ones of the old design. */
    public static Design renew(Design old, Design edited, List<Item> items) {
        boolean training = items.stream().anyMatch(item -> item.block() == Block.TRAINING);
        // With the organiser's own question, the words are the same for realism and for lesions.
        String neutral = Wording.instructions(edited.task(), edited.display(), false, true, training);
        for (boolean realism : List.of(false, true)) {
            for (boolean ownQuestion : List.of(false, true)) {
                String usual = Wording.instructions(old.task(), old.display(), realism, ownQuestion, training);
                if (edited.instructions().equals(usual)) {
                    boolean own = ownQuestion
                            || !edited.task().question().equals(old.task().question());
                    return with(edited, Wording.instructions(edited.task(), edited.display(), realism, own, training));
                }
            }
        }
        return edited.instructions().isEmpty() ? with(edited, neutral) : edited;
    }

    private static Design with(Design design, String instructions) {
        return new Design(design.name(), design.title(), instructions, design.task(), design.display(), design.plan());
    }
}
