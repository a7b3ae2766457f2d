package org.merit.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.merit.io.addon.Addons;
import org.merit.reader.web.Viewer;

class ViewerFilesTest {
    @Test
    void onlyThePagesOwnFilesAreGivenOut() {
        Viewer viewer = Addons.service(Viewer.class, "viewer");
        assertThat(viewer.file("viewer.js")).isPresent();
        assertThat(viewer.file("missing.js")).isEmpty();
        assertThat(viewer.file("ViewerFiles.class")).isEmpty();
        assertThat(viewer.file("../viewer/viewer.js")).isEmpty();
    }
}
