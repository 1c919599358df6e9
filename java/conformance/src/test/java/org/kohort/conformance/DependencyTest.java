package org.kohort.conformance;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which package may use which. Any may use itself, the JDK and JSpecify. */
class DependencyTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("org.kohort");

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "org.kohort.compute, ''",
    "org.kohort.data, org.kohort.compute",
    "org.kohort.learn, org.kohort.compute org.kohort.data",
    "org.kohort.verify, org.kohort.compute org.kohort.data org.kohort.learn",
    "org.kohort.reference, org.kohort.compute",
    "org.kohort.cpu, org.kohort.compute",
    "org.kohort.gpu, org.kohort.compute",
    "org.kohort.cuda, org.kohort.compute org.kohort.gpu jcuda",
    "org.kohort.opencl, org.kohort.compute org.kohort.gpu org.jocl com.aparapi org.apache.bcel"
  })
  void usesOnly(String own, String others) {
    String[] allowed =
        Stream.concat(
                Stream.of(own, "java", "jdk", "org.jspecify"), Arrays.stream(others.split(" ")))
            .filter(name -> !name.isEmpty())
            .map(name -> name + "..")
            .toArray(String[]::new);
    classes()
        .that()
        .resideInAPackage(own + "..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed)
        .check(PRODUCT);
  }
}
