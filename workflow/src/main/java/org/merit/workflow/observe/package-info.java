/** {@code merit observe}: model observers on a user's own images. */
@NullMarked
package org.merit.workflow.observe;

import org.jspecify.annotations.NullMarked;
