package org.merit.reader.source;

import org.jspecify.annotations.Nullable;
import org.merit.core.image.Vec3;
import org.merit.reader.design.Block;

/**
 * One image of the table of cases.
 *
 * @param index in the table, for its faults
 * @param diseased its truth, which for realism says that it is the real one
 * @param focusMm in the patient; z is NaN if the table has none
 */
record Row(
        int index,
        String caseId,
        String method,
        String patient,
        Block block,
        boolean diseased,
        @Nullable String set,
        @Nullable Vec3 focusMm,
        ImageFile image,
        @Nullable ImageFile ct) {
    Row under(String otherMethod) {
        return new Row(index, caseId, otherMethod, patient, block, diseased, set, focusMm, image, ct);
    }

    Row in(Block otherBlock) {
        return new Row(index, caseId, method, patient, otherBlock, diseased, set, focusMm, image, ct);
    }
}
