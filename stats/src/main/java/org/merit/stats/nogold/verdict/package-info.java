/** Whether data without a gold standard can carry a ranking: the checks, the verdict, and the patients needed. */
@NullMarked
package org.merit.stats.nogold.verdict;

import org.jspecify.annotations.NullMarked;
