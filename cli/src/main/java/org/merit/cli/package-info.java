/** The command line: each command parses its arguments, calls one library function and shows the result. */
@NullMarked
package org.merit.cli;

import org.jspecify.annotations.NullMarked;
