/** From each patient's measurements to figures of merit and paired differences. */
@NullMarked
package org.merit.trial.analysis;

import org.jspecify.annotations.NullMarked;
