/** A reader study's cases, truth and ratings. */
@NullMarked
package org.merit.stats.study;

import org.jspecify.annotations.NullMarked;
