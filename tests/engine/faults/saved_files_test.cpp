#include "engine/analysis/commands/text_rules.h"
#include "engine/analysis/project_files.h"
#include "engine/grading/student_names.h"
#include "engine/grading/submissions.h"
#include "engine/java/source_files.h"
#include "engine/packs/format/pack_reader.h"
#include "engine/packs/import/java_properties.h"
#include "tests/engine/packs/toll.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {

/// Every reader of text gets the same from a file, whichever editor has saved it.
class SavedFilesTest : public QObject {
    Q_OBJECT

    static QByteArray asSaved(const QByteArray& plain) {
        QFETCH_GLOBAL(QByteArray, start);
        QFETCH_GLOBAL(QByteArrayList, lineEnds);
        QFETCH_GLOBAL(QByteArray, end);
        QByteArray bytes = start;
        const QByteArrayList lines = plain.trimmed().split('\n');
        for (qsizetype line = 0; line < lines.size(); ++line)
            bytes += lines[line] + (line + 1 < lines.size() ? lineEnds[line % lineEnds.size()] : end);
        return bytes;
    }

    TestFolder room_;

private slots:
    void initTestCase_data() {
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<QByteArrayList>("lineEnds");
        QTest::addColumn<QByteArray>("end");
        const auto row = [](const char* name, const QByteArray& start, const QByteArrayList& lineEnds,
                            const QByteArray& end) { QTest::newRow(name) << start << lineEnds << end; };
        row("Windows, with a byte order mark", "\xEF\xBB\xBF", {"\r\n"}, "\r\n");
        row("carriage returns alone", "", {"\r"}, "\r");
        row("mixed line ends, and none at the end", "", {"\r\n", "\n"}, "");
        row("blank lines at the end", "", {"\n"}, "\n \t\n\n");
    }

    void aClassAndItsHelper() {
        const QByteArray helper = "class Preis {\n\t// é\n}";
        room_.write("Preis.java", asSaved(helper));
        const QString path = room_.write("Käse (2).java", asSaved("class Käse {\n\tPreis preis;\n}"));
        QCOMPARE(readSource(path).trimmed(), "class Käse {\n\tPreis preis;\n}");
        QCOMPARE(helpersOf(path, readSource(path)).at(0).text.trimmed(), QString(helper));
    }

    void manifests() {
        const TestFolder room;
        Pack pack = toll::packOf({toll::defender(), toll::attacker()});
        pack.chapters.front().description = "Zoë's\ntwo lines\n";
        createPack(room.path(), pack);
        for (const auto& [name, contents] : room.files().toStdMap())
            if (name.endsWith(".toml"))
                room.write(name, asSaved(contents));
        QVERIFY(loadPack(room.path()) == pack);
    }

    void properties() {
        const std::map<QString, QString> meant{{"title", "Café au lait"}, {"type", "DEFENDER"}};
        QVERIFY(readProperties(asSaved("type=DEFENDER\n# note\ntitle = Café \\\n\tau lait")) == meant);
    }

    void jestersFiles() {
        room_.write("rules.cfg", asSaved("%é%e\n#//#\\n\n%if (%if (true ||"));
        const QString text = readProjectFile(room_.path(), "rules.cfg", {});
        QVERIFY(parseMutationRules(text, {}) == (TextRules{{"é", "e"}, {"//", "\\n"}, {"if (", "if (true ||"}}));
        QVERIFY(parseIgnoreList(text, {}) == (TextRules{{"é", "e"}, {"//", "\n"}, {"if (", "if (true ||"}}));
    }

    void submissionsAndTheRoster() {
        room_.write("class/Zoë/My Test.java", asSaved("class T {\n}"));
        room_.write("class/Zoë/hand-in.json",
                    asSaved("{\"format\": 1,\n\"student\": \"Zoë Ng\",\n\"pack\": \"tolls\",\n\"exercises\": {}}"));
        const StudentWork work = Submissions(room_.path("class"), {}).read(0, "tolls");
        QCOMPARE(work.remarks, QStringList());
        QCOMPARE(work.name, "Zoë Ng");
        QCOMPARE(work.files.at(0).text.trimmed(), "class T {\n}");
        QCOMPARE(readRoster(room_.write("roster.txt", asSaved("Zoë Ng\nBo\nAda"))),
                 QStringList({"Zoë Ng", "Bo", "Ada"}));
    }
};

DUEL_TEST(SavedFilesTest)

} // namespace duel::test

#include "saved_files_test.moc"
