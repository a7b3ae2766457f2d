/** What the organiser's pages show, and the templates that show it. */
@NullMarked
package org.merit.reader.page;

import org.jspecify.annotations.NullMarked;
