/** Plans of studies: the readers and cases needed for a power. */
@NullMarked
package org.merit.workflow.power;

import org.jspecify.annotations.NullMarked;
