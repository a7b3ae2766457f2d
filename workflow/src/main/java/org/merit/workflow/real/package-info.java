/** Real patients, from their images or their raw data, as a trial's population. */
@NullMarked
package org.merit.workflow.real;

import org.jspecify.annotations.NullMarked;
