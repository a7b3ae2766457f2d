package org.merit.workflow.lesion;

import java.util.List;
import org.merit.core.result.Result;
import org.merit.workflow.Cohort;

/**
 * What is kept of one case. It holds no whole image.
 *
 * @param image its row of the table of images
 * @param lesions its rows of the table of lesions
 */
record Findings(
        Cohort.Case subject,
        Row image,
        List<Row> lesions,
        List<OutlinePicture> pictures,
        List<Result.Input> inputs,
        List<String> warnings) {}
