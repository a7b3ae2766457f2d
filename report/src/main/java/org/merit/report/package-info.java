/** The one renderer: a result as a summary, JSON, CSV, SVG and a page. */
@NullMarked
package org.merit.report;

import org.jspecify.annotations.NullMarked;
