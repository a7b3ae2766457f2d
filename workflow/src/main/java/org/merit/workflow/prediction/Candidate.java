package org.merit.workflow.prediction;

import java.util.List;
import org.merit.learn.outcome.Features;
import org.merit.learn.outcome.Recipe;
import org.merit.learn.outcome.Target;

/**
 * One method to compare: a recipe on a table of features.
 *
 * @param offered the user's features; {@code features} may also hold a volume that only serves the screen
 */
record Candidate(String name, String table, List<String> offered, Features features, Target target, Recipe recipe) {}
