/** Methods compared by how well their scores foretell a clinical outcome. */
@NullMarked
package org.merit.workflow.outcome;

import org.jspecify.annotations.NullMarked;
