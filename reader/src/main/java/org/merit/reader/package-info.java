/** The web app for human readers, put together. */
@NullMarked
package org.merit.reader;

import org.jspecify.annotations.NullMarked;
