package org.merit.io.yaml;

import java.io.StringReader;
import java.nio.file.Path;
import org.merit.core.InputException;
import org.merit.io.InputFiles;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Node;

/**
 * Opens a YAML document. Only its syntax is parsed: a value stays text until it is asked for as a number or a flag,
 * so {@code 010} is ten and a method may be called {@code no}.
 *
 * <pre>{@code
 * YamlBlock scanner = Yaml.read(file).block("name", "rings");
 * int rings = scanner.get("rings").integer(1, 1000);
 * }</pre>
 */
public final class Yaml {
    private static final int MAX_BYTES = 1 << 20;
    private static final int MAX_DEPTH = 20;
    private static final int MAX_ALIASES = 1000;

    private Yaml() {}

    /** Reads a file of at most 1 MB, nested at most 20 deep. */
    public static YamlValue read(Path file) {
        return parse(InputFiles.text(file, MAX_BYTES), file.toString());
    }

    /** Parses text that messages call {@code source}. */
    public static YamlValue parse(String text, String source) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(MAX_BYTES);
        options.setNestingDepthLimit(MAX_DEPTH);
        options.setMaxAliasesForCollections(MAX_ALIASES);
        Node root;
        try {
            root = new org.yaml.snakeyaml.Yaml(options).compose(new StringReader(text));
        } catch (MarkedYAMLException e) {
            throw new InputException(source + ", " + explain(e), e);
        } catch (YAMLException e) {
            throw new InputException(
                    source + " cannot be read as YAML: " + e.getMessage() + ". It must be plain text of at most 1 MB,"
                            + " nested at most " + MAX_DEPTH + " deep.",
                    e);
        }
        if (root == null) {
            throw new InputException(source + " is empty. Write its settings as 'key: value' lines.");
        }
        return YamlValue.root(source, root);
    }

    private static String explain(MarkedYAMLException fault) {
        Mark start = fault.getContextMark();
        int line = fault.getProblemMark().getLine() + 1;
        String context = start == null || start.getLine() + 1 == line
                ? ""
                : " (" + fault.getContext() + " from line " + (start.getLine() + 1) + ")";
        return "line " + line + ": " + mend(fault.getProblem(), context);
    }

    private static String mend(String problem, String context) {
        if (problem.contains("(TAB)")) {
            return "YAML does not allow a tab here. Use spaces.";
        }
        if (problem.contains("another document")) {
            return "a second document starts here. Remove the '---'.";
        }
        if (problem.contains("escape")) {
            return "a backslash in double quotes starts an escape. Use single quotes, or / in paths.";
        }
        return "this is not valid YAML: " + problem + context + ". Check the indentation, that brackets and quotes are"
                + " closed, and that text with a colon or a brace in it is in quotes.";
    }
}
