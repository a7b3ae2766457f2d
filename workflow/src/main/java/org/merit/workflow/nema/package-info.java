/** The analysis of a scan of the NEMA image-quality phantom. */
@NullMarked
package org.merit.workflow.nema;

import org.jspecify.annotations.NullMarked;
