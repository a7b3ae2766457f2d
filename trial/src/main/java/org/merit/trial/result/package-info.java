/** A trial's answer, tables, charts, pictures and claim. */
@NullMarked
package org.merit.trial.result;

import org.jspecify.annotations.NullMarked;
