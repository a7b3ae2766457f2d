/** Finished work on disk, found again by what it was computed from. */
@NullMarked
package org.merit.trial.cache;

import org.jspecify.annotations.NullMarked;
