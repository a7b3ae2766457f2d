/** {@code merit analyze agreement}: kappa between readers and between methods. */
@NullMarked
package org.merit.workflow.agreement;

import org.jspecify.annotations.NullMarked;
