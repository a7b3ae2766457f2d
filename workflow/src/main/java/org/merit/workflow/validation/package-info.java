/** Sets each engine's NEMA figures beside those measured on the real scanner. */
@NullMarked
package org.merit.workflow.validation;

import org.jspecify.annotations.NullMarked;
