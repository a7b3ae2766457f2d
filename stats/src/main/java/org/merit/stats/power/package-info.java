/** The power of planned studies, and the readers and cases that they need. */
@NullMarked
package org.merit.stats.power;

import org.jspecify.annotations.NullMarked;
