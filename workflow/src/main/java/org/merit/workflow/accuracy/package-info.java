/** Bias, precision and agreement from a table of measurements, and the words and charts that trials share with it. */
@NullMarked
package org.merit.workflow.accuracy;

import org.jspecify.annotations.NullMarked;
