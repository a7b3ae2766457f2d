/** {@code merit analyze robustness}: from scans or feature tables to a list of features to keep. */
@NullMarked
package org.merit.workflow.robustness;

import org.jspecify.annotations.NullMarked;
