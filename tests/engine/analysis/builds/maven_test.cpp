#include "engine/analysis/builds/build_answer.h"
#include "engine/analysis/builds/build_tool.h"
#include "tests/engine/analysis/builds/built_projects.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTest>

namespace duel::test {

using namespace built;

class MavenTest : public QObject {
    Q_OBJECT

    static QByteArray dependency(const QByteArray& coordinates, const QByteArray& more = {}) {
        const QByteArrayList parts = coordinates.split(':');
        return "<dependency><groupId>" + parts[0] + "</groupId><artifactId>" + parts[1] + "</artifactId><version>" +
               parts[2] + "</version>" + more + "</dependency>";
    }
    static QByteArray plugin(const QByteArray& name, const QByteArray& version, const QByteArray& configuration = {}) {
        return "<plugin><artifactId>maven-" + name + "-plugin</artifactId><version>" + version +
               "</version><configuration>" + configuration + "</configuration></plugin>";
    }
    static QByteArray plugins(const QByteArray& surefire = "3.5.3", const QByteArray& ofSurefire = {},
                              const QByteArray& ofCompiler = {}) {
        return "<plugins>" + plugin("resources", "3.5.0") + plugin("compiler", "3.16.0", ofCompiler) +
               plugin("surefire", surefire, ofSurefire) + "</plugins>";
    }
    static QByteArray pom(const QByteArray& dependencies, const QByteArray& build = plugins(),
                          const QByteArray& more = {}) {
        return "<project><modelVersion>4.0.0</modelVersion><groupId>shop</groupId><artifactId>shop</artifactId><version>7</version>"
               "<properties><maven.compiler.release>17</maven.compiler.release><project.build.sourceEncoding>ISO-8859-2"
               "</project.build.sourceEncoding></properties><dependencies>" +
               dependencies + "</dependencies><build>" + build + "</build>" + more + "</project>";
    }
    static inline const QByteArray jupiter =
        dependency("org.junit.jupiter:junit-jupiter:5.11.4", "<scope>test</scope>");
    static inline const QByteArray junit4 = dependency("junit:junit:4.13.2", "<scope>test</scope>");

    static QByteArray testOf(const QByteArray& name, const QByteArray& members) {
        return "package shop; import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*; class " +
               name + " { " + members + " }";
    }

private slots:
    void theTestsRunAsSurefireRunsThem_data() {
        QTest::addColumn<QString>("maven");
        QTest::addColumn<QByteArray>("surefire");
        QTest::newRow("the system's Maven") << QString() << QByteArray("2.22.2");
        QTest::newRow("Maven 3.9") << toolFolder("maven-3.9") + "/bin:" << QByteArray("3.7.0");
    }

    void theTestsRunAsSurefireRunsThem() {
        QFETCH(QString, maven);
        QFETCH(QByteArray, surefire);
        if (!maven.isEmpty() && !QFileInfo::exists(maven.chopped(1)))
            QSKIP("Run scripts/build-tools.");
        const Environment environment({{"PATH", maven + qEnvironmentVariable("PATH")}});
        const QByteArray settings =
            "<excludedGroups>slow</excludedGroups><excludes><exclude>**/Old*</exclude></excludes><workingDirectory>run</workingDirectory>"
            "<argLine>-Xmx200m '-Dtwo=a b'</argLine><systemPropertyVariables><shop>open</shop></systemPropertyVariables>"
            "<environmentVariables><TILL>3</TILL></environmentVariables>";
        const SampleProject project(
            {{"pom.xml",
              pom(jupiter,
                  "<sourceDirectory>code</sourceDirectory><resources><resource><directory>texts</directory><filtering>true</filtering></resource></resources>" +
                      plugins(surefire, settings))},
             {"code/shop/Till.java", classWith("Till", {"set", "tagged", "unnamed", "excluded", "later"}, "// \xB3")},
             {"texts/version.txt", "${project.version}"},
             {"run/here", ""},
             {"src/test/java/shop/TillChecks.java",
              testOf("TillChecks", "@Test void a() { assertEquals(2, Till.unnamed(1)); }")},
             {"src/test/java/shop/OldTest.java",
              testOf("OldTest", "@Test void a() { assertEquals(2, Till.excluded(1)); }")},
             {"src/test/java/shop/TillTest.java",
              testOf(
                  "TillTest",
                  "@Test @Tag(\"slow\") void slow() { assertEquals(2, Till.tagged(1)); } @Test void set() throws Exception { "
                  "assertEquals(\"open a b 3\", System.getProperty(\"shop\") + ' ' + System.getProperty(\"two\") + ' ' + System.getenv(\"TILL\")); "
                  "assertEquals('7', Till.class.getResourceAsStream(\"/version.txt\").read()); assertTrue(new java.io.File(\"here\").exists()); "
                  "assertTrue(new java.io.File(\"../target\").isDirectory()); assertEquals(2, Till.set(1)); /* more */ }")}});
        const auto before = project.files();
        const AnalysisReport report = analysed(project);
        QCOMPARE(killedIn(report), "set");
        QCOMPARE(report.notes.join(' '), "Maven runs no test of OldTest, TillChecks, so those tests do not count.");
        QVERIFY(report.files.at(0).source.contains("ł"));
        QCOMPARE(project.files(), before);

        // The answer holds until something changes that Maven reads.
        bool asked = false;
        const QString test = "src/test/java/shop/TillTest.java";
        project.write(test, project.read(test).replace("/* more */", "assertEquals(2, Till.later(1));"));
        QCOMPARE(killedIn(analysed(project, &asked)), "later set");
        QVERIFY(!asked);
        if (maven.isEmpty()) {
            project.write("pom.xml", project.read("pom.xml").replace(">slow<", ">none<"));
            QCOMPARE(killedIn(analysed(project, &asked)), "later set tagged");
        }
    }

    void modulesAreAnalysedWholeWithTheirProcessorsAndTheModulePath() {
        const auto module = [](const QByteArray& name, const QByteArray& dependencies,
                               const QByteArray& build = {}) -> QByteArray {
            return "<project><modelVersion>4.0.0</modelVersion><parent><groupId>shop</groupId><artifactId>shop</artifactId><version>7</version></parent><artifactId>" +
                   name + "</artifactId><dependencies>" + dependencies + "</dependencies><build>" + build +
                   "</build></project>";
        };
        const QByteArray lombok = dependency("org.projectlombok:lombok:1.18.42", "<scope>provided</scope>");
        const SampleProject project(
            {{"pom.xml",
              pom(jupiter, plugins(),
                  "<packaging>pom</packaging><modules><module>app</module><module>core</module><module>named</module></modules>")},
             {"core/pom.xml",
              module(
                  "core", lombok,
                  plugins(
                      "3.5.3", {},
                      "<annotationProcessorPaths><path><groupId>org.projectlombok</groupId><artifactId>lombok</artifactId><version>1.18.42</version></path></annotationProcessorPaths>"))},
             {"core/src/main/java/shop/Till.java",
              classWith("Till", {"own", "sibling", "never"}, "@lombok.Getter int price;")},
             {"core/src/test/java/shop/TillTest.java",
              testOf("TillTest",
                     "@Test void a() { assertEquals(1, Till.own(new Till().getPrice()) * Till.own(1) / 2); }")},
             {"app/pom.xml", module("app", dependency("shop:core:7"))},
             {"app/src/test/java/shop/AppTest.java",
              testOf(
                  "AppTest",
                  "@Test void a() { assertEquals(2, Till.sibling(1)); assertTrue(new java.io.File(\"../app/pom.xml\").exists()); }")},
             {"named/pom.xml", module("named", {})},
             {"named/src/main/java/module-info.java",
              "/** The module. */ module shop.named { uses Runnable; provides Runnable with shop.Job; }"},
             {"named/src/main/java/shop/Job.java",
              classWith("Job implements Runnable", {"provided"}, "public void run() {}")},
             {"named/src/test/java/shop/JobTest.java",
              testOf(
                  "JobTest",
                  "@Test void a() { java.util.ServiceLoader.load(Runnable.class).findFirst().get(); assertEquals(2, Job.provided(1)); }")}});
        const AnalysisReport report = analysed(project);
        QCOMPARE(report.notes, QStringList());
        QCOMPARE(killedIn(report), "own provided sibling");
        QCOMPARE(report.tests.at(report.files.at(0).mutants.at(1).result.killedBy.value()), "shop.AppTest.a");
    }

    void whatOnlyTheBuildCanRunIsRunByTheBuild() {
        const SampleProject project(
            {{"pom.xml", pom(junit4, plugins("3.5.3", "<test>TillTest#chosen</test>"))},
             {"src/main/java/shop/Till.java", classWith("Till", {"chosen", "other"})},
             {"src/test/java/shop/TillTest.java",
              "package shop; public class TillTest { @org.junit.Test public void chosen() { assert Till.chosen(1) == 2; } "
              "@org.junit.Test public void other() { assert Till.other(1) == 2; } }"}});
        const AnalysisReport report = analysed(project);
        QCOMPARE(killedIn(report), "chosen");
        DUEL_VERIFY_HOLDS(report.notes.join(' '), "Maven itself builds and tests each mutant");
    }

    void classesRunInSurefiresOrderAndForks() {
        const SampleProject project(
            {{"pom.xml", pom(jupiter, plugins("3.5.3", "<runOrder>reversealphabetical</runOrder>"))},
             {"src/main/java/shop/Till.java", classWith("Till", {"shared"})},
             {"src/test/java/shop/ATest.java", testOf("ATest", "@Test void reads() { assertTrue(BTest.kept > 0); }")},
             {"src/test/java/shop/BTest.java",
              testOf("BTest", "static int kept = 1; @Test void keeps() { kept = Till.shared(1); }")}});
        QCOMPARE(killedIn(analysed(project)), "shared");
        project.write("pom.xml",
                      project.read("pom.xml").replace("<runOrder>", "<reuseForks>false</reuseForks><runOrder>"));
        QCOMPARE(killedIn(analysed(project)), "");

        project.write("pom.xml", pom(jupiter, plugins("3.5.3", "<runOrder>alphabetical</runOrder>")));
        project.write("src/test/resources/junit-platform.properties",
                      "junit.jupiter.testclass.order.default=org.junit.jupiter.api.ClassOrderer$OrderAnnotation");
        project.write("src/test/java/shop/BTest.java",
                      project.read("src/test/java/shop/BTest.java").replace("class BTest", "@Order(1) class BTest"));
        QCOMPARE(killedIn(analysed(project)), "shared");
    }

    void mutantsOfAProjectForJava8Compile() {
        const SampleProject project(
            {{"pom.xml", pom(junit4).replace(">17<", ">8<")},
             {"src/main/java/Till.java",
              "class Till { static java.util.List<String> of() { return java.util.Arrays.asList(\"a\"); } }"},
             {"src/test/java/TillTest.java",
              "public class TillTest { @org.junit.Test public void a() { Till.of().get(0); } }"}});
        AnalysisOptions options = project.options();
        options.operators << "return-empty";
        options.fetch = true;
        const AnalysedMutant mutant = analyse(options, {}, {}).files.at(0).mutants.at(0);
        QCOMPARE(mutant.edit.text, "java.util.Collections.emptyList()");
        QCOMPARE(mutant.result.status, MutantStatus::Killed);
    }

    void aLongChainOfCallsCompiles() {
        const SampleProject project({{"pom.xml", pom(jupiter)},
                                     {"src/main/java/shop/Till.java", classWith("Till", {"set"})},
                                     {"src/test/java/shop/TillTest.java",
                                      testOf("TillTest", "@Test void a() { assertEquals(2, Till.set(1)); }")}});
        analysed(project);
        project.write("src/test/java/shop/Texts.java", "class Texts { Object all = new StringBuilder()" +
                                                           QByteArray(".append(1)").repeated(2000) + "; }");
        bool asked = false;
        QCOMPARE(killedIn(analysed(project, &asked)), "set");
    }

    void anOldProjectRunsOnAnOldSurefire() {
        const QByteArray old = "<plugins>" + plugin("resources", "3.5.0") +
                               plugin("compiler", "3.2", "<source>1.5</source><target>1.5</target>") +
                               plugin("surefire", "2.12.4") + "</plugins>";
        const SampleProject project(
            {{"pom.xml", pom(dependency("junit:junit:3.8.1"), old)},
             {"src/main/java/shop/Till.java", classWith("Till", {"old", "never"})},
             {"src/test/java/shop/TillTest.java",
              "package shop; public class TillTest extends junit.framework.TestCase { public void testOld() { assertEquals(2, Till.old(1)); } }"}});
        const AnalysisReport report = analysed(project);
        QCOMPARE(report.notes.join(' '), "");
        QCOMPARE(killedIn(report), "old");

        project.write("pom.xml", pom(jupiter, plugins("2.12.4")));
        project.write("src/test/java/shop/TillTest.java", testOf("TillTest", "@Test void a() { }"));
        DUEL_VERIFY_REFUSED(
            analysed(project),
            "Maven runs no test of TillTest, so those tests do not count. Tests of JUnit 5 need Surefire 2.22");
    }

    void junitsOwnProviderForSurefireWorks() {
        const QByteArray build = plugins("2.22.2").replace(
            "</plugin></plugins>", "<dependencies>" +
                                       dependency("org.junit.platform:junit-platform-surefire-provider:1.2.0") +
                                       "</dependencies></plugin></plugins>");
        const SampleProject project({{"pom.xml", pom(jupiter, build)},
                                     {"src/main/java/shop/Till.java", classWith("Till", {"set", "never"})},
                                     {"src/test/java/shop/TillTest.java",
                                      testOf("TillTest", "@Test void a() { assertEquals(2, Till.set(1)); }")}});
        const AnalysisReport report = analysed(project);
        QCOMPARE(report.notes.join(' '), "");
        QCOMPARE(killedIn(report), "set");
    }

    void troubleIsNamed() {
        const SampleProject project({{"pom.xml", pom(dependency("shop:never-downloaded:1"))},
                                     {"src/main/java/shop/Till.java", "class Till { int n = \"\"; }"}});
        QVERIFY_THROWS_EXCEPTION(MissingDependencies, analyse(project.options(), {}, {}));
        project.write("pom.xml", pom(junit4));
        DUEL_VERIFY_REFUSED(analysed(project), "Till.java:[1,22] incompatible types");
        project.write("pom.xml", "<project>");
        DUEL_VERIFY_REFUSED(analysed(project), "Maven cannot build the unchanged project.\n[ERROR]");
    }

    void anAnswerCannotNameWhatTheSandboxHides() {
        const TestFolder outside;
        const SampleProject project;
        outside.write("Secret.java", "s3cret");
        project.write("pom.xml", "");
        const BuildSources sources{.classes = project.path("target"), .files = {outside.path("Secret.java")}};
        project.write("answer", QJsonDocument(QJsonArray{0, toJson(sources)}).toJson(QJsonDocument::Compact));
        project.write("bin/mvn", "#!/bin/sh\ncp answer \"$MUTANT_DUEL_ANSWER\"");
        project.shell("chmod +x bin/mvn");
        const Environment environment({{"PATH", project.path("bin:") + qEnvironmentVariable("PATH")}});
        DUEL_VERIFY_REFUSED(analyse(project.options(), {}, {}), "Secret.java, which the sandbox hides");
    }

    void theSandboxGetsTheUsersSettingsWithoutTheirSecrets() {
        const SampleProject home(
            {{"project/pom.xml", ""},
             {".m2/settings.xml",
              "<settings><localRepository>${user.home}/jars</localRepository><servers><server><id>work</id><password>s3cret</password></server></servers>"
              "<mirrors><mirror><url>https://me:s3cret@example.org/</url></mirror></mirrors></settings>"},
             {"other/settings.gradle", ""},
             {".gradle/gradle.properties", "flavour = mint\nsigning.password=s3cret\n"}});
        const Environment environment({{"HOME", home.path()}, {"GRADLE_USER_HOME", home.path(".gradle")}});
        const BuildTool maven = findBuildTool(home.path("project"), home.path("work"), "/tmp").value();
        QVERIFY(maven.readable.contains(home.path("jars")) && maven.offline.contains(home.path("work/settings.xml")));
        QVERIFY(home.read("work/settings.xml").contains("<id>work</id>") &&
                !home.read("work/settings.xml").contains("s3cret"));
        const QString gradle = findBuildTool(home.path("other"), home.path("work"), "/tmp").value().offline.join(' ');
        QVERIFY(gradle.contains("-Pflavour=mint") && !gradle.contains("s3cret"));
    }
};

DUEL_TEST(MavenTest)

} // namespace duel::test

#include "maven_test.moc"
