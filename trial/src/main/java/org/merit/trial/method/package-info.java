/** The methods that a trial compares: reconstructions, filters and users' own programs. */
@NullMarked
package org.merit.trial.method;

import org.jspecify.annotations.NullMarked;
