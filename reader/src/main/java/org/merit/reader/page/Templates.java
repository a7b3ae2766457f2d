package org.merit.reader.page;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.Map;

/** Fills the templates, which escape all text that they are given. */
public final class Templates {
    private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(
            null, ContentType.Html, Templates.class.getClassLoader(), "org.merit.reader.page.templates");

    private Templates() {}

    public static String render(String name, Map<String, Object> parameters) {
        StringOutput html = new StringOutput();
        ENGINE.render(name + ".jte", parameters, html);
        return html.toString();
    }
}
