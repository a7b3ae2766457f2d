/** ROC, LROC and FROC reader studies, from files or from memory to a result. */
@NullMarked
package org.merit.workflow.observer;

import org.jspecify.annotations.NullMarked;
