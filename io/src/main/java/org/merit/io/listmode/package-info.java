/** Lists of events: Siemens' 32-bit PETLINK and Merit's own, read and written as streams. */
@NullMarked
package org.merit.io.listmode;

import org.jspecify.annotations.NullMarked;
