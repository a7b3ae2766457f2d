/** Scans and lists of events as inputs: what they hold, and the scan that a list adds up to. */
@NullMarked
package org.merit.workflow.events;

import org.jspecify.annotations.NullMarked;
