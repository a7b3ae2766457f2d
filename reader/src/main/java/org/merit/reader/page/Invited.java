package org.merit.reader.page;

import java.util.List;
import java.util.Map;

/**
 * Links that have just been made. They are shown once, since only their hashes are stored.
 *
 * @param links from a reader's name to the link
 * @param faults why others got none
 * @param left the names that got none, one a line
 */
public record Invited(Map<String, String> links, List<String> faults, String left) {
    public static final Invited NONE = new Invited(Map.of(), List.of(), "");

    /** Whether the links work on this computer alone: only a loopback server speaks plain HTTP. */
    public boolean onlyHere() {
        return links.values().stream().anyMatch(link -> link.startsWith("http://"));
    }
}
