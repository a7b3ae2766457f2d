package org.merit.core.result;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a command found. One renderer shows every result, so an analysis needs no output code.
 *
 * @param command such as "trial"
 * @param answer the finding in a few sentences, the most important first
 * @param settings in their order; values are text, numbers, booleans, null, or lists and maps of these
 */
public record Result(
        String command,
        String title,
        List<String> answer,
        List<Input> inputs,
        Map<String, @Nullable Object> settings,
        List<String> warnings,
        @Nullable Claim claim,
        List<Section> sections) {
    public Result {
        answer = List.copyOf(answer);
        inputs = List.copyOf(inputs);
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
        warnings = List.copyOf(warnings);
        sections = List.copyOf(sections);
        requireDistinct(blocks(sections, NamedTable.class).map(NamedTable::name));
        requireDistinct(Stream.concat(
                blocks(sections, Chart.class).map(Chart::name),
                blocks(sections, Picture.class).map(Picture::name)));
    }

    public static Builder builder(String command, String title) {
        return new Builder(command, title);
    }

    /** The tables, charts or pictures of all sections, in order. */
    public <T extends Block> List<T> all(Class<T> kind) {
        return blocks(sections, kind).toList();
    }

    /** The table with this name. */
    public Table table(String name) {
        return blocks(sections, NamedTable.class)
                .filter(table -> table.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No table is named " + name))
                .table();
    }

    private static <T extends Block> Stream<T> blocks(List<Section> sections, Class<T> kind) {
        return sections.stream()
                .flatMap(section -> section.blocks().stream())
                .filter(kind::isInstance)
                .map(kind::cast);
    }

    private static void requireDistinct(Stream<String> names) {
        List<String> all = names.toList();
        if (Set.copyOf(all).size() < all.size()) {
            throw new IllegalArgumentException("A name is used twice among " + all);
        }
    }

    /** A file that was read, and the SHA-256 of its bytes in hexadecimal. */
    public record Input(String path, String sha256) {}

    /** Blocks under one heading, which may be empty. */
    public record Section(String title, List<Block> blocks) {
        public Section {
            blocks = List.copyOf(blocks);
        }
    }

    /** Collects a result. Blocks go into the section that was started last. */
    public static final class Builder {
        private final String command;
        private final String title;
        private final List<String> answer = new ArrayList<>();
        private final Set<Input> inputs = new LinkedHashSet<>();
        private final Map<String, @Nullable Object> settings = new LinkedHashMap<>();
        private final Set<String> warnings = new LinkedHashSet<>();
        private final List<Section> sections = new ArrayList<>(List.of(new Section("", List.of())));
        private @Nullable Claim claim;

        private Builder(String command, String title) {
            this.command = command;
            this.title = title;
        }

        /** Adds a sentence or two to the answer. */
        public Builder answer(String sentence) {
            answer.add(sentence);
            return this;
        }

        public Builder input(Input input) {
            inputs.add(input);
            return this;
        }

        public Builder setting(String key, @Nullable Object value) {
            settings.put(key, value);
            return this;
        }

        /** Adds a warning, unless the same one was given before. */
        public Builder warning(String text) {
            warnings.add(text);
            return this;
        }

        public Builder claim(Claim value) {
            claim = value;
            return this;
        }

        public Builder section(String heading) {
            sections.add(new Section(heading, List.of()));
            return this;
        }

        public Builder paragraph(String text) {
            return add(new Block.Paragraph(text));
        }

        public Builder table(String name, String heading, String caption, Table table, NamedTable.Shown shown) {
            return add(new NamedTable(name, heading, caption, table, shown));
        }

        /** Adds a chart, a picture or any other block. */
        public Builder add(Block block) {
            Section last = sections.remove(sections.size() - 1);
            sections.add(new Section(
                    last.title(),
                    Stream.concat(last.blocks().stream(), Stream.of(block)).toList()));
            return this;
        }

        public Result build() {
            List<Section> filled = sections.stream()
                    .filter(section -> !section.blocks().isEmpty())
                    .toList();
            return new Result(
                    command, title, answer, List.copyOf(inputs), settings, List.copyOf(warnings), claim, filled);
        }
    }
}
