/** What every analysis that compares methods shares: its tables, forest plot, margins and words. */
@NullMarked
package org.merit.workflow.comparison;

import org.jspecify.annotations.NullMarked;
