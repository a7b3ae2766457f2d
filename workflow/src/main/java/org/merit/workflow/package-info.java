/** The library's front door: one function for each command. */
@NullMarked
package org.merit.workflow;

import org.jspecify.annotations.NullMarked;
