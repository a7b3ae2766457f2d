/** What every part of Merit shares: errors, seeds, threads and progress. */
@NullMarked
package org.merit.core;

import org.jspecify.annotations.NullMarked;
