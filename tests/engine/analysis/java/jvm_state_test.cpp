#include "engine/jvm/installation.h"
#include "tests/engine/analysis/verdicts.h"
#include "tests/support/sample_libraries.h"
#include "tests/support/sample_project.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel {

/// No run may see what an earlier one has left in the JDK or in a library.
class JvmStateTest : public QObject {
    Q_OBJECT

    static AnalysisOptions optionsFor(const test::SampleProject& project, const QStringList& libraries = {}) {
        AnalysisOptions options = project.options();
        options.classPath = findJars("test") + libraries;
        options.proofs = Proofs::None;
        return options;
    }

private slots:
    void aSettingIsSeenOnlyByLaterTestsOfTheSameRun_data() {
        QTest::addColumn<QByteArray>("change");
        QTest::addColumn<QByteArray>("isChanged");
        const auto add = [](const char* name, const QByteArray& change, const QByteArray& isChanged) {
            QTest::newRow(name) << change << isChanged;
        };
        add("a level", "Logger.getGlobal().setLevel(Level.OFF);", "!Logger.getGlobal().isLoggable(Level.INFO)");
        add("a handler", "Logger.getGlobal().addHandler(new ConsoleHandler());",
            "Logger.getGlobal().getHandlers().length == 1");
        const QByteArray logback = "((ch.qos.logback.classic.Logger) org.slf4j.LoggerFactory.getLogger(\"a\"))";
        add("Logback", logback + ".setLevel(ch.qos.logback.classic.Level.OFF);", '!' + logback + ".isInfoEnabled()");
        add("the time zone", "TimeZone.setDefault(TimeZone.getTimeZone(\"GMT+13:07\"));",
            "new Date(0).getMinutes() == 7");
        add("a security provider",
            "java.security.Security.addProvider(new java.security.Provider(\"own\", \"1\", \"\") {});",
            "java.security.Security.getProvider(\"own\") != null");
        add("a standard stream", "System.setIn(new java.io.ByteArrayInputStream(new byte[1]));",
            "System.in.available() == 1");
        add("the thread's name", "Thread.currentThread().setName(\"own\");",
            "Thread.currentThread().getName().equals(\"own\")");
        add("a private field",
            "var field = Level.class.getDeclaredField(\"name\"); field.setAccessible(true); field.set(Level.FINE, \"own\");",
            "Level.FINE.toString().equals(\"own\")");
        add("a cookie handler", "java.net.CookieHandler.setDefault(new java.net.CookieManager());",
            "java.net.CookieHandler.getDefault() != null");
        const QByteArray server = "java.lang.management.ManagementFactory.getPlatformMBeanServer()";
        const QByteArray name = "new javax.management.ObjectName(\"a:b=c\")";
        add("an MBean", server + ".registerMBean(new javax.management.timer.Timer(), " + name + ");",
            server + ".isRegistered(" + name + ')');
    }

    void aSettingIsSeenOnlyByLaterTestsOfTheSameRun() {
        QFETCH(QByteArray, change);
        QFETCH(QByteArray, isChanged);
        const test::SampleProject project(
            {{"Setup.java", "class Setup { static void idle(Runnable nothing) {\n nothing.run();\n }\n"
                            "static void start(AutoCloseable change) throws Exception {\n change.close();\n } }"},
             {"SetupTest.java",
              "import java.util.*; import java.util.logging.*; import org.junit.*;"
              "@FixMethodOrder(org.junit.runners.MethodSorters.NAME_ASCENDING) public class SetupTest {"
              "@Test public void a() throws Exception { Setup.idle(() -> {}); Setup.start(() -> { " +
                  change +
                  " }); }"
                  "@Test public void b() throws Exception { Assert.assertTrue(" +
                  isChanged + "); } }"}});
        AnalysisOptions options = optionsFor(project, test::sampleLibraries("logback"));
        options.jobs = 1;
        options.jvmArguments << "--add-opens=java.logging/java.util.logging=ALL-UNNAMED";
        const AnalysisReport report = analyse(options, {}, {});
        QCOMPARE(report.flakyTests, QStringList());
        QCOMPARE(report.files.at(0).mutants.at(0).result.status, MutantStatus::Survived);
        QCOMPARE(report.files.at(0).mutants.at(1).result.status, MutantStatus::Killed);
        // Only the reused JVM counts lines.
        QVERIFY(!report.files.at(0).lines.empty());
    }

    void eachClassLoaderFindsItsJdbcDriver() {
        const test::SampleProject project(
            {{"resources/META-INF/services/java.sql.Driver", "SumTest$Own"},
             {"Sum.java", "class Sum { static int of(int a, int b) { return a + b; } }"},
             {"SumTest.java", R"(import java.sql.*; import java.util.*; import org.junit.*; public class SumTest {
                public static class Own implements Driver {
                    static { try { DriverManager.registerDriver(new Own()); } catch (SQLException e) { throw null; } }
                    public Connection connect(String url, Properties given) { return null; }
                    public boolean acceptsURL(String url) { return true; }
                    public DriverPropertyInfo[] getPropertyInfo(String url, Properties given) { return null; }
                    public int getMajorVersion() { return 1; }
                    public int getMinorVersion() { return 0; }
                    public boolean jdbcCompliant() { return false; }
                    public java.util.logging.Logger getParentLogger() { return null; } }
                @Test public void adds() throws Exception {
                    DriverManager.getDriver("own");
                    Assert.assertEquals(1, Sum.of(1, 0)); } })"}});
        const AnalysisReport report = analyse(optionsFor(project), {}, {});
        QCOMPARE(report.flakyTests, QStringList());
        QCOMPARE(report.files.at(0).mutants.at(0).result.status, MutantStatus::Killed);
        QCOMPARE(report.files.at(0).mutants.at(1).result.status, MutantStatus::Survived);
    }

    void ordinaryJvmsAgreeWithTheReusedOne() {
        const test::SampleProject project;
        project.copyIn("habits");
        const QStringList reused =
            test::verdictsIn(analyse(optionsFor(project), {}, {})).replaceInStrings("NoCoverage", "Survived");
        const auto addTest = [&](const QByteArray& code) {
            project.write("src/test/java/LoaderTest.java",
                          "public class LoaderTest { @org.junit.Test public void isFound() throws Exception { " + code +
                              " } }");
        };
        addTest(R"(assert ClassLoader.getSystemClassLoader().loadClass("LoaderTest") == getClass();
                   assert ClassLoader.getSystemResources("LoaderTest.class").hasMoreElements();
                   assert ClassLoader.getSystemResource("LoaderTest.class") != null;
                   ClassLoader.getSystemResourceAsStream("LoaderTest.class").close();)");
        QVERIFY(!analyse(optionsFor(project), {}, {}).files.at(0).lines.empty());
        addTest(R"(assert "app".equals(getClass().getClassLoader().getName());)");
        const AnalysisReport ordinary = analyse(optionsFor(project), {}, {});
        QVERIFY(ordinary.files.at(0).lines.empty());
        QCOMPARE(test::verdictsIn(ordinary), reused);
    }
};

DUEL_TEST(JvmStateTest)

} // namespace duel

#include "jvm_state_test.moc"
