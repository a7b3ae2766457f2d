/** The server: its guards, and the readers' side of it. */
@NullMarked
package org.merit.reader.web;

import org.jspecify.annotations.NullMarked;
