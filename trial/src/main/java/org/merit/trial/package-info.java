/** Virtual imaging trials, from a study file to a result. */
@NullMarked
package org.merit.trial;

import org.jspecify.annotations.NullMarked;
