/** Chooses and assembles the simulator that a command or a study asks for. */
@NullMarked
package org.merit.pet.engine;

import org.jspecify.annotations.NullMarked;
