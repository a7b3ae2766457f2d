/** The HTML report. Its templates, in {@code src/main/jte}, escape all text. */
@NullMarked
package org.merit.report.page;

import org.jspecify.annotations.NullMarked;
