#include "tests/engine/analysis/builds/built_projects.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

using namespace built;

class GradleTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!QFileInfo::exists(toolFolder("gradle-9")))
            QSKIP("Run scripts/build-tools.");
    }

    void gradle8BuildsSeveralProjectsInGroovy() {
        const QString jdk =
            TestFolder().shell("grep -ls 'JAVA_VERSION=.17' /usr/lib/jvm/*/release | sed s,/release,, | head -1");
        if (jdk.isEmpty())
            QSKIP("Gradle 8 needs a JDK before 25, and no JDK 17 is installed.");
        const Environment environment(
            {{"PATH", toolFolder("gradle-8") + "/bin:" + qEnvironmentVariable("PATH")}, {"JAVA_HOME", jdk}});
        const SampleProject project(
            {{"settings.gradle", "include 'app', 'core'"},
             {"build.gradle", "subprojects { apply plugin: 'java'; repositories { mavenCentral() } }"},
             {"core/build.gradle",
              "dependencies { testImplementation 'junit:junit:4.13.2' }\n"
              "test { filter { excludeTestsMatching 'TillTest.skip*' }; doFirst { systemProperty 'shop', 'open' }; environment 'TILL', '3' }\n"
              "def made = layout.buildDirectory.dir('made')\n"
              "tasks.register('make') { outputs.dir made; doLast { made.get().file('Made.java').asFile.text = 'package shop; class Made { static int one(int n) { return n + 1; } }' } }\n"
              "sourceSets.main.java.srcDir make"},
             {"core/src/main/java/shop/Till.java", classWith("Till", {"own", "filtered", "sibling"})},
             {"core/src/test/java/shop/TillTest.java",
              "package shop; public class TillTest { @org.junit.Test public void skipped() { assert Till.filtered(1) == 2; } @org.junit.Test public void own() { "
              "assert Till.own(Made.one(0)) == 2 && (System.getProperty(\"shop\") + System.getenv(\"TILL\")).equals(\"open3\"); } }"},
             {"app/build.gradle",
              "dependencies { implementation project(':core'); testImplementation 'org.junit.jupiter:junit-jupiter:5.11.4' }\n"
              "test { useJUnitPlatform() }\nprocessTestResources { expand name: project.name }"},
             {"app/src/test/resources/name.txt", "${name}"},
             {"app/src/test/java/shop/Checks.java",
              "package shop; class Checks { @org.junit.jupiter.api.Test void a() throws Exception { assert Till.sibling(1) == 2; "
              "assert Checks.class.getResourceAsStream(\"/name.txt\").read() == 'a'; } }"}});
        AnalysisOptions fetching = project.options();
        fetching.fetch = fetching.listOnly = true;
        analyse(fetching, {}, {});
        project.write("gradle.properties", "");
        const auto before = project.files();
        bool asked = false;
        const AnalysisReport report = analysed(project, &asked);
        QVERIFY(asked);
        QCOMPARE(report.notes.join(' '), "");
        QCOMPARE(killedIn(report), "own sibling");
        QCOMPARE(report.files.size(), 1U);
        QCOMPARE(project.files(), before);
    }

    void gradle9OfAWrapperBuildsInKotlinWithPreviewFeatures() {
        const QString home = DUEL_SOURCE_DIR "/build/tools/gradle-home";
        const TestFolder scratch;
        scratch.shell("mkdir -p '" + home + "/wrapper/dists/gradle-9.0-bin/hash' && cp -rlu '" +
                      toolFolder("gradle-9") + "'/share/gradle-9* '" + home + "/wrapper/dists/gradle-9.0-bin/hash'");
        const Environment environment({{"GRADLE_USER_HOME", home}});
        const SampleProject project(
            {{"gradlew", "exit 1"},
             {"gradle/wrapper/gradle-wrapper.properties",
              "distributionUrl=https\\://example.org/gradle-9.0-bin.zip\r\n"},
             {"settings.gradle.kts", ""},
             {"build.gradle.kts",
              "plugins { java }\nrepositories { mavenCentral() }\n"
              "dependencies { testImplementation(\"org.junit.jupiter:junit-jupiter:6.1.3\"); testRuntimeOnly(\"org.junit.platform:junit-platform-launcher\") }\n"
              "tasks.withType<JavaCompile> { options.compilerArgs.addAll(listOf(\"--enable-preview\", \"-parameters\", \"-Werror\")) }\n"
              "tasks.test { useJUnitPlatform { excludeTags(\"slow\") }; jvmArgs(\"--enable-preview\") }"},
             {"src/main/java/shop/Till.java", classWith("Till", {"set", "tagged"})},
             {"src/test/java/shop/TillTest.java",
              "package shop; import org.junit.jupiter.api.*; class TillTest { @Test @Tag(\"slow\") void slow() { assert Till.tagged(1) == 2; } @Test void set() throws Exception { "
              "assert Till.set(1) == 2 && Till.class.getMethod(\"set\", int.class).getParameters()[0].getName().equals(\"n\"); "
              "assert java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments().contains(\"--enable-preview\"); } }"}});
        const AnalysisReport report = analysed(project);
        QCOMPARE(report.notes, QStringList());
        QCOMPARE(killedIn(report), "set");

        project.write("src/main/java/shop/Till.java",
                      classWith("Till", {"set"}, "static int tagged(int n) { return 2; }"));
        project.write(
            "build.gradle.kts",
            project.read("build.gradle.kts") +
                "\ntasks.compileJava { doLast { val made = destinationDirectory.file(\"shop/Till.class\").get().asFile; "
                "made.writeText(made.readText(Charsets.ISO_8859_1).replace(\"Till.java\", \"Made.java\"), Charsets.ISO_8859_1) } }");
        const AnalysisReport rewritten = analysed(project);
        DUEL_VERIFY_HOLDS(rewritten.notes.join(' '), "changes the classes after they are compiled");
        QCOMPARE(killedIn(rewritten), "set");
    }
};

DUEL_TEST(GradleTest)

} // namespace duel::test

#include "gradle_test.moc"
