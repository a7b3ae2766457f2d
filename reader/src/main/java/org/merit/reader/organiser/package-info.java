/** The organiser's side of the server: its routes, uploads and long jobs. */
@NullMarked
package org.merit.reader.organiser;

import org.jspecify.annotations.NullMarked;
