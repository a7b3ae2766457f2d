/** What a scanner records: prompts, sinograms, and what is known about the acquisition. */
@NullMarked
package org.merit.pet.scan;

import org.jspecify.annotations.NullMarked;
