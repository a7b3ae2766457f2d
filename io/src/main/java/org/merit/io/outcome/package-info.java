/** Tables of patients' outcomes and scores. */
@NullMarked
package org.merit.io.outcome;

import org.jspecify.annotations.NullMarked;
