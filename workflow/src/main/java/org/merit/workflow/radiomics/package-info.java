/** {@code merit radiomics}: the features of each region of an image or a cohort. */
@NullMarked
package org.merit.workflow.radiomics;

import org.jspecify.annotations.NullMarked;
