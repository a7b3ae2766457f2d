/** From a study to each patient's measurements, doing only the work that the cache lacks. */
@NullMarked
package org.merit.trial.run;

import org.jspecify.annotations.NullMarked;
