#include "engine/judge/compiled_subject.h"
#include "engine/mutation/file_index.h"
#include "engine/mutation/mutation.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel {

class LoggingTest : public QObject {
    Q_OBJECT

    /// The operators of the mutations in line 2, which has the statements.
    static QString mutationsIn(const QString& statements, const QString& logger, bool loggingAndAsserts = false) {
        const QString source = "import java.util.*; import java.util.logging.Level; class A { " + logger +
                               " log; int count; String name() { return \"a\" + count; } int next() { return ++count; }"
                               " void f(int n, Queue<String> queue) {\n" +
                               statements + "\n} }";
        std::vector<SourceFile> helpers;
        if (!logger.startsWith("java."))
            helpers.push_back(
                {QString(logger).replace('.', '/') + ".java",
                 "package " + logger.section('.', 0, -2) + "; public interface " + logger.section('.', -1) +
                     " { void debug(Object m); void log(String m); boolean isDebugEnabled(); int traceExit(int n); " +
                     logger + " atInfo(); }"});
        const CompiledSubject subject({.source = source, .helpers = helpers}, test::sharedWorker(), {});
        QStringList ids;
        for (const Mutation& mutation :
             mutationsOf(FileIndex(subject.tree()), {"removed-call", "arithmetic", "increment", "negated-condition"},
                         loggingAndAsserts))
            if (mutation.line == 2)
                ids << mutation.op->id;
        return ids.join(' ');
    }

private slots:
    void leavesAloneWhatOnlyLogs_data() {
        QTest::addColumn<QString>("statements");
        QTest::addColumn<QString>("logger");
        QTest::addColumn<QString>("kept");
        const auto row = [](const char* statements, const char* kept, const char* logger = "java.util.logging.Logger") {
            QTest::addRow("%s %s", logger, statements) << statements << logger << kept;
        };
        row("assert n >= 0 : n + 1;", "");
        row("log.fine(name() + (n + 1) + queue.size());", "");
        row("log.log(Level.INFO, () -> { return \"a\" + n * 2; });", "");
        row("if (n > 5) log.warning(\"a\"); else log.info(\"b\");", "");
        row("if (log.isLoggable(Level.FINE)) { StringBuilder b = new StringBuilder(); for (int i = 0; i < n; i++) b.append(i); log.fine(b.toString()); }",
            "");
        row("log.log(System.Logger.Level.INFO, \"a\" + n * 2);", "", "java.lang.System.Logger");
        for (const char* logger : {"org.slf4j.Logger", "org.apache.log4j.Category", "org.apache.logging.log4j.Logger",
                                   "org.apache.commons.logging.Log", "org.jboss.logging.Logger"})
            row("if (log.isDebugEnabled()) { log.debug(n + 1); }", "", logger);
        row("log.atInfo().log(\"a\" + n * 2);", "", "com.google.common.flogger.FluentLogger");

        row("log.debug(n + 1);", "removed-call arithmetic", "shop.Logger");
        row("count = log.traceExit(n + 1);", "arithmetic", "org.apache.logging.log4j.Logger");
        row("System.out.println(n + 1);", "removed-call arithmetic");
        row("log.setLevel(Level.OFF);", "removed-call");
        row("log.log(Level.INFO, \"a\" + n * 2, count++);", "removed-call increment");
        row("log.info(queue.poll());", "removed-call");
        row("log.info(\"a\" + next());", "removed-call");
        row("if (n > 5) { log.info(\"a\"); return; }", "negated-condition");
        row("if (n > 5) { log.info(\"a\"); Objects.requireNonNull(queue); }", "negated-condition");
        row("if (log.isLoggable(Level.FINE)) { log.fine(\"a\"); count = 0; }", "negated-condition");
    }

    void leavesAloneWhatOnlyLogs() {
        QFETCH(QString, statements);
        QFETCH(QString, logger);
        QTEST(mutationsIn(statements, logger), "kept");
    }

    void anOptionBringsThemBack() {
        QCOMPARE(mutationsIn("assert n > 0; log.info(\"a\");", "java.util.logging.Logger", true),
                 "negated-condition removed-call");
    }
};

DUEL_TEST(LoggingTest)

} // namespace duel

#include "logging_test.moc"
