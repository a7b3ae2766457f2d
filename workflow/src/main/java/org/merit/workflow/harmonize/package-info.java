/** {@code merit harmonize}: ComBat on a table of features. */
@NullMarked
package org.merit.workflow.harmonize;

import org.jspecify.annotations.NullMarked;
