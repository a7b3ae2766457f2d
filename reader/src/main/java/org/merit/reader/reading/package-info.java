/** What a reader is shown and may do. Nothing reaches a reader but through this package's records. */
@NullMarked
package org.merit.reader.reading;

import org.jspecify.annotations.NullMarked;
