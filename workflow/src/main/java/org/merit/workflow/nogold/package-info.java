/** Ranks methods by their precision where the true values are unknown. */
@NullMarked
package org.merit.workflow.nogold;

import org.jspecify.annotations.NullMarked;
