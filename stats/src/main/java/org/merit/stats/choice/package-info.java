/** Forced-choice studies: proportions correct, d′ and tests between readers. */
@NullMarked
package org.merit.stats.choice;

import org.jspecify.annotations.NullMarked;
