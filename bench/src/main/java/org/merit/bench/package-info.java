/** Merit's speed beside its peers'. */
@NullMarked
package org.merit.bench;

import org.jspecify.annotations.NullMarked;
