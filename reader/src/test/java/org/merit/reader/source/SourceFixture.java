package org.merit.reader.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.merit.reader.store.Store;

/** An empty study folder for each test, and one store for a class of them. */
abstract class SourceFixture {
    static Store store;

    Folder folder;

    @BeforeAll
    static void openStore(@TempDir Path data) {
        store = Store.open(data);
    }

    @AfterAll
    static void closeStore() {
        store.close();
    }

    @BeforeEach
    void makeFolder(@TempDir Path path) throws IOException {
        folder = new Folder(Files.createDirectory(path.resolve("study")), store.images());
    }
}
