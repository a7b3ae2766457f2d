/** {@code merit train iqt}: pairs of images to a model for each count level, and its report. */
@NullMarked
package org.merit.workflow.iqt;

import org.jspecify.annotations.NullMarked;
