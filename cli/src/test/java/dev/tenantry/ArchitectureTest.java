package dev.tenantry;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.tenantry.api.Tenant;
import dev.tenantry.api.TenantNamespace;
import dev.tenantry.api.TenantSpec;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.time.Clock;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** What Maven's modules cannot enforce by themselves. */
class ArchitectureTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("testkit"))
            .importPackages("dev.tenantry");

    /** The operator's packages that any feature may use. */
    private static final Set<String> SHARED = Set.of("wiring", "provisioning", "admission", "access");

    @Test
    void featuresKnowNothingOfEachOtherAndWhatTheyShareKnowsNoneOfThem() {
        List<String> features = MAIN.getPackage("dev.tenantry.operator").getSubpackages().stream()
                .filter(each -> !SHARED.contains(each.getRelativeName()))
                .map(JavaPackage::getName)
                .toList();

        assertThat(features)
                .isNotEmpty()
                .allSatisfy(feature -> noClasses()
                        .that()
                        .resideOutsideOfPackages(feature + "..", "dev.tenantry.operator")
                        .should()
                        .dependOnClassesThat()
                        .resideInAPackage(feature + "..")
                        .check(MAIN));
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("dev.tenantry.(**)").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void theModelKnowsNoClientNoThreadAndNoWallClock() {
        noClasses()
                .that()
                .resideInAPackage("dev.tenantry.model..")
                .should()
                .dependOnClassesThat(resideInAnyPackage(
                                "io.fabric8.kubernetes.client.dsl..",
                                "io.fabric8.kubernetes.client.http..",
                                "java.util.concurrent..",
                                "java.net.http..")
                        .or(JavaClass.Predicates.belongToAnyOf(
                                KubernetesClient.class, Thread.class, Clock.class, InstantSource.class)))
                .orShould()
                .accessTargetWhere(DescribedPredicate.<JavaAccess<?>>describe(
                        "the time is read",
                        access -> access.getTargetOwner().getPackageName().startsWith("java.")
                                && access.getName().matches("now|currentTimeMillis|nanoTime")))
                .check(MAIN);
    }

    @Test
    void theRuntimeKnowsNoTenants() {
        noClasses()
                .that()
                .resideInAPackage("dev.tenantry.runtime..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Tenant.class, TenantSpec.class, TenantNamespace.class)
                .check(MAIN);
    }

    @Test
    void onlyTheResolvedTenantReadsAStoredSpec() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.tenantry.api")
                .and()
                .haveNameNotMatching("dev[.]tenantry[.]model[.]tenant[.](ResolvedTenant|Resolution)")
                .should()
                .accessTargetWhere(accessTo(Tenant.class, "getSpec|readableSpec|specProblem"))
                .orShould()
                .accessTargetWhere(accessTo(TenantNamespace.class, "of|<init>"))
                .check(MAIN);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(MAIN.stream()
                        .map(JavaClass::getPackage)
                        .distinct()
                        .filter(each -> !each.isAnnotatedWith(NullMarked.class))
                        .map(JavaPackage::getName))
                .isEmpty();
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(MAIN.stream()
                        .filter(each ->
                                each.isTopLevelClass() && !each.getSimpleName().equals("package-info"))
                        .map(JavaClass::getSimpleName))
                .isNotEmpty()
                .doesNotHaveDuplicates();
    }

    private static DescribedPredicate<JavaAccess<?>> accessTo(Class<?> owner, String names) {
        return DescribedPredicate.describe(
                owner.getSimpleName() + "." + names,
                access -> access.getTargetOwner().isEquivalentTo(owner)
                        && access.getName().matches(names));
    }
}
