package org.merit.report.page;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.merit.core.result.Block;
import org.merit.core.result.NamedTable;
import org.merit.core.result.Result;
import org.merit.io.Product;
import org.merit.io.table.Digits;
import org.merit.report.figure.Figure;

/** What the templates need to show a result as one self-contained page. */
public record Page(Result result, Map<Block, Figure> figures) {
    /** Longer tables start folded. */
    public static final int OPEN_ROWS = 30;

    /** The rest of a table is only in the data files. */
    public static final int MAX_ROWS = 1000;

    public String html() {
        StringOutput html = new StringOutput();
        TemplateEngine.createPrecompiled(
                        null, ContentType.Html, Page.class.getClassLoader(), "org.merit.report.page.templates")
                .render("report.jte", this, html);
        return html.toString();
    }

    /** The sections that have something to show, without the tables that are only data. */
    public List<Result.Section> sections() {
        return result.sections().stream()
                .map(section -> new Result.Section(
                        section.title(),
                        section.blocks().stream().filter(Page::isShown).toList()))
                .filter(section -> !section.blocks().isEmpty())
                .toList();
    }

    /** The settings as text, with nested keys joined by dots. */
    public Map<String, String> settings() {
        Map<String, String> flat = new LinkedHashMap<>();
        result.settings().forEach((key, value) -> flatten(key, value, flat));
        return flat;
    }

    public String software() {
        return "Merit " + Product.VERSION + " on Java " + Runtime.version() + " (" + System.getProperty("java.vendor")
                + "), " + System.getProperty("os.name") + " " + System.getProperty("os.arch");
    }

    private static boolean isShown(Block block) {
        return !(block instanceof NamedTable table && table.shown() == NamedTable.Shown.DATA);
    }

    private static void flatten(String key, @Nullable Object value, Map<String, String> flat) {
        if (value instanceof Map<?, ?> map && map.values().stream().anyMatch(inner -> inner instanceof Map)) {
            map.forEach((name, inner) -> flatten(key + "." + name, inner, flat));
        } else {
            flat.put(key, text(value));
        }
    }

    private static String text(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> entry.getKey() + ": " + text(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (value instanceof Collection<?> items) {
            return items.stream().map(Page::text).collect(Collectors.joining(", ", "[", "]"));
        }
        return value instanceof Number number ? Digits.exact(number) : Objects.toString(value, "none");
    }
}
