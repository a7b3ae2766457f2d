/** Tables as files. */
@NullMarked
package org.merit.io.table;

import org.jspecify.annotations.NullMarked;
