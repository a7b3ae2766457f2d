/** Thinning a scan or a list of events into realisations. */
@NullMarked
package org.merit.workflow.thin;

import org.jspecify.annotations.NullMarked;
