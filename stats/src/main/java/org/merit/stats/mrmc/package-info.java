/** Multi-reader multi-case inference. {@link org.merit.stats.mrmc.Mrmc} is the way in. */
@NullMarked
package org.merit.stats.mrmc;

import org.jspecify.annotations.NullMarked;
