package org.merit.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Map;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final Map<String, Integer> FLOORS = Map.ofEntries(
            Map.entry("core", 1),
            Map.entry("stats", 2),
            Map.entry("pet", 3),
            Map.entry("measure", 3),
            Map.entry("learn", 3),
            Map.entry("io", 4),
            Map.entry("report", 5),
            Map.entry("workflow", 6),
            Map.entry("trial", 7),
            Map.entry("reader", 8),
            Map.entry("cli", 9));

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("-tests.jar") && !location.contains("/page/templates/"))
            .importPackages("org.merit");

    @Test
    void aModuleUsesOnlyLowerFloors() {
        assertThat(CLASSES.stream().map(ArchitectureTest::module)).isNotEmpty().isSubsetOf(FLOORS.keySet());
        assertThat(CLASSES.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getPackageName().startsWith("org.merit."))
                        .filter(use -> !mayUse(module(use.getOriginClass()), module(use.getTargetClass()))))
                .isEmpty();
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("org.merit.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void theScienceKnowsNoFilesNetworkOrScreen() {
        String[] science = FLOORS.keySet().stream()
                .filter(module -> FLOORS.get(module) <= 3)
                .map(module -> "org.merit." + module + "..")
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAnyPackage(science)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "(java\\.(nio\\.file|nio\\.channels|net|awt)|picocli|com\\.fasterxml)\\..*|java\\.io\\.(.*File.*|PrintStream)")
                .check(CLASSES);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(CLASSES.stream().map(JavaClass::getPackage).distinct())
                .allMatch(found -> found.isAnnotatedWith(NullMarked.class));
    }

    private static boolean mayUse(String module, String other) {
        return module.equals(other) || FLOORS.get(other) < FLOORS.get(module);
    }

    private static String module(JavaClass type) {
        return type.getPackageName().split("\\.")[2];
    }
}
