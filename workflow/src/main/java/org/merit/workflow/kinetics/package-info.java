/** The kinetics command: fits to regions' curves, and maps. */
@NullMarked
package org.merit.workflow.kinetics;

import org.jspecify.annotations.NullMarked;
