#include "tests/app/manual/pages.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTest>

namespace duel::test {

/// Runs the calls of the program that each page shows, in their order and in a new folder. What they take for granted
/// is made first, by the script in `given` that has the page's name.
class ExamplesTest : public QObject {
    Q_OBJECT

    static QString asReader(const TestFolder& room, const QString& script) {
        return room.shell("unset DISPLAY WAYLAND_DISPLAY LANGUAGE; export XDG_DATA_HOME=\"$PWD/data\" PATH='" +
                          QCoreApplication::applicationDirPath() +
                          "':$PATH; root='" DUEL_SOURCE_DIR "'; mkdir -p work; cd work\n" + script);
    }

    static QRegularExpression shownAs(const QString& line) {
        QStringList parts;
        for (const QString& part : line.split("…"))
            parts << QRegularExpression::escape(part);
        return QRegularExpression("(?m)^" + parts.join(".*") + '$');
    }

private slots:
    void theCommandsShownWork_data() {
        QTest::addColumn<QString>("path");
        std::vector<ManualPage> pages = manualPages();
        pages.push_back(manPage());
        for (const ManualPage& page : pages)
            if (!page.examples().empty())
                QTest::newRow(qPrintable(page.path)) << page.path;
    }

    void theCommandsShownWork() {
        QFETCH(QString, path);
        const ManualPage page = path.endsWith(".md") ? manualPage(path) : manPage();
        const TestFolder room;
        const QString given = "tests/app/manual/given/" + QFileInfo(path).baseName() + ".sh";
        if (QFileInfo::exists(DUEL_SOURCE_DIR "/" + given))
            asReader(room, ". \"$root/tests/app/manual/given/common.sh\"; . \"$root/" + given + '"');

        for (const Example& example : page.examples()) {
            const QString printed = asReader(room, "set +e\n" + example.command + "\necho \"status $?\"");
            const QString report = example.command + '\n' + printed.right(700);
            // A gate that is not met is as good an answer as one that is.
            const bool gated = example.command.contains("--min-score") && printed.endsWith("status 1");
            QVERIFY2(printed.endsWith("status 0") || gated || !example.output.isEmpty(), qPrintable(report));
            for (const QString& line : example.output)
                QVERIFY2(printed.contains(shownAs(line)), qPrintable("No line \"" + line + "\" from " + report));
        }
    }

    void examplesAreToldFromOtherCode() {
        const ManualPage page{"page.md", "mutant-duel prose\n```sh\nsudo apt-get install mutant-duel\n"
                                         "A=b mutant-duel one \\\n--two\n```\n"
                                         "```\n$ echo x | mutant-duel three\nan answer\n```\n```\nno answer\n```\n"};
        const std::vector<Example> examples = page.examples();
        QCOMPARE(std::ssize(examples), 2);
        QCOMPARE(examples[0].command, "A=b mutant-duel one --two");
        QCOMPARE(examples[1].command, "echo x | mutant-duel three");
        QCOMPARE(examples[1].output, QStringList{"an answer"});
    }
};

DUEL_TEST(ExamplesTest)

} // namespace duel::test

#include "examples_test.moc"
