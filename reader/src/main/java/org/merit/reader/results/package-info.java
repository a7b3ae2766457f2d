/** What comes of a study: its progress, its exported tables, and the report that {@code analyze} makes of them. */
@NullMarked
package org.merit.reader.results;

import org.jspecify.annotations.NullMarked;
