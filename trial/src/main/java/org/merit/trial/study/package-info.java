/** The study file, and what it describes. */
@NullMarked
package org.merit.trial.study;

import org.jspecify.annotations.NullMarked;
