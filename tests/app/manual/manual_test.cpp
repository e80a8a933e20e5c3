#include "engine/jvm/installation.h"
#include "tests/app/manual/pages.h"
#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

namespace duel::test {

/// The manual against itself, and against the program's help.
class ManualTest : public QObject {
    Q_OBJECT

    void readHelp(const Program& program, const QStringList& words) {
        const QString help = program.run(words + QStringList{"--help"}).out;
        options_[words.join(' ')] = captures(help, R"((?m)^ +(?:-\w, ?)?(--[\w-]+))");
        const QString listed = help.section("\nSubcommands:", 1, 1, QString::SectionCaseInsensitiveSeps);
        for (const QString& name : captures(listed, R"((?m)^  (\S+))"))
            readHelp(program, words + QStringList{name});
    }

    static bool names(const QString& text, const QString& word) {
        return text.contains(QRegularExpression("(?<![\\w-])" + word + "(?![\\w-])"));
    }

    bool isGroup(const QString& word) const { return options_.keys().join('\n').contains('\n' + word + ' '); }

    /// By command, as "game new".
    QMap<QString, QStringList> options_;

private slots:
    void initTestCase() {
        readHelp(Program(), {});
        QVERIFY(options_.value("game new").contains("--class"));
    }

    void everyLinkLeadsSomewhere() {
        QStringList broken;
        for (const ManualPage& page : manualPages())
            for (const QString& link : page.links()) {
                const QString file = link.section('#', 0, 0);
                const QString anchor = link.section('#', 1);
                const QString target = file.isEmpty() ? page.path : QFileInfo(page.path).path() + '/' + file;
                if (!QFileInfo::exists(DUEL_SOURCE_DIR "/" + target) ||
                    (!anchor.isEmpty() && !manualPage(target).anchors().contains(anchor)))
                    broken << page.path + ": " + link;
            }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
    }

    void thePageOnJavaNamesTheVersionsOfTheJars() {
        const QString jars = findJars("test").join(' ');
        const QStringList versions = captures(manualPage("docs/java.md").text, R"((?m)^\| [\w ]+ \| (\d\S+) \|)");
        QCOMPARE(versions.size(), 10);
        for (const QString& version : versions)
            QVERIFY2(jars.contains('-' + version + ".jar"), qPrintable(version));
    }

    void theIndexListsEveryPage() {
        const QStringList listed = manualPage("docs/README.md").links() << "README.md";
        for (const QString& name : QDir(DUEL_SOURCE_DIR "/docs").entryList({"*.md"}))
            QVERIFY2(listed.contains(name), qPrintable(name));
    }

    void everyCommandAndOptionIsDescribed() {
        QString manual;
        for (const ManualPage& page : manualPages())
            manual += page.text;
        const QString reference = manualPage("docs/cli.md").text;
        const QString man = manPage().text;
        QStringList missing;
        for (const QString& command : options_.keys()) {
            const QString word = command.section(' ', -1);
            if (!names(reference, word) || !names(man, word))
                missing << command;
            for (const QString& option : options_.value(command))
                if (!names(manual, option))
                    missing << command + ' ' + option;
        }
        QVERIFY2(missing.isEmpty(), qPrintable(missing.join('\n')));
    }

    void theCommandsInSentencesExist() {
        for (const ManualPage& page : manualPages())
            for (const QString& call : captures(page.prose(), R"(`(?:mutant-duel|\./play) ([^`]+)`)")) {
                QString command = captures(call, "^([a-z][a-z-]*(?: [a-z][a-z-]*)?)(?: |$)").value(0);
                if (const QString first = command.section(' ', 0, 0); !isGroup(first))
                    command = first;
                QVERIFY2(options_.contains(command), qPrintable(page.path + ": " + call));
                for (const QString& option : captures(call, R"((?:^| )(--[\w-]+))"))
                    QVERIFY2(options_.value(command).contains(option), qPrintable(page.path + ": " + call));
            }
    }
};

DUEL_TEST(ManualTest)

} // namespace duel::test

#include "manual_test.moc"
