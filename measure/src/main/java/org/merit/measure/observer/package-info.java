/** Model observers: pure functions from images to scores, marks and estimates. Start at {@link Observer}. */
@NullMarked
package org.merit.measure.observer;

import org.jspecify.annotations.NullMarked;
