/** Dynamic trials: patients whose tissues follow compartment models, scanned in frames, and their fitted parameters. */
@NullMarked
package org.merit.trial.dynamic;

import org.jspecify.annotations.NullMarked;
