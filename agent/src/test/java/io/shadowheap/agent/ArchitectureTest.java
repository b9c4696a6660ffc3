package io.shadowheap.agent;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("io.shadowheap");

    @Test
    void theSimulatorKnowsNothingOfTheAgentOrItsLibraries() {
        noClasses()
                .that()
                .resideInAPackage("io.shadowheap.simulator..")
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages("io.shadowheap.simulator..", "java..", "org.jspecify..", "org.snakeyaml..")
                .check(SOURCE);
    }

    @Test
    void theSimulatorHasNoThreadsOrClock() {
        noClasses()
                .that()
                .resideInAPackage("io.shadowheap.simulator..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Thread.class, java.time.Clock.class, java.time.Instant.class)
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(SOURCE);
    }

    @Test
    void theLauncherNeedsOnlyTheJdk() {
        noClasses()
                .that()
                .resideInAPackage("io.shadowheap.launcher")
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages("io.shadowheap.launcher", "java..", "org.jspecify..")
                .check(SOURCE);
    }

    @Test
    void nothingStartsTheHostsLoggingOrMBeanServer() {
        noClasses()
                .should()
                .callMethod(ManagementFactory.class, "getPlatformMBeanServer")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(java.util.logging.Logger.class, System.Logger.class)
                .check(SOURCE);
    }

    @Test
    void nothingInAHostSetsUpTheCommonPool() {
        noClasses()
                .that()
                .resideOutsideOfPackages("io.shadowheap.agent.cli..", "io.shadowheap.demo..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(java.util.concurrent.CompletableFuture.class, java.util.concurrent.ForkJoinPool.class)
                .check(SOURCE);
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("io.shadowheap.(**)").should().beFreeOfCycles().check(SOURCE);
    }
}
