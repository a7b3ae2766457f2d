/** {@code merit analyze afc}: forced-choice studies. */
@NullMarked
package org.merit.workflow.choice;

import org.jspecify.annotations.NullMarked;
