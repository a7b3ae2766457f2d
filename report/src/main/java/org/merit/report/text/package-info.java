/** Tables, headers and numbers as people read them. */
@NullMarked
package org.merit.report.text;

import org.jspecify.annotations.NullMarked;
