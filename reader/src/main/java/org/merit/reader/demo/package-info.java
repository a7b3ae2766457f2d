/** Scripted readers, dry runs of a design, and studies to try. */
@NullMarked
package org.merit.reader.demo;

import org.jspecify.annotations.NullMarked;
