/** Which reader sees what, in which order and on which side. Everything follows from the study's seed. */
@NullMarked
package org.merit.reader.schedule;

import org.jspecify.annotations.NullMarked;
