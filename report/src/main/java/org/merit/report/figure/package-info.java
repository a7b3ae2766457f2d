/** Charts and pictures as SVG. No font is measured, so none need be installed. */
@NullMarked
package org.merit.report.figure;

import org.jspecify.annotations.NullMarked;
