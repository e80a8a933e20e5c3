#include "engine/analysis/commands/text_rules.h"
#include "engine/analysis/project_files.h"
#include "engine/base/collections.h"
#include "engine/grading/roster.h"
#include "engine/grading/submissions.h"
#include "engine/java/source_files.h"
#include "engine/packs/format/pack_reader.h"
#include "engine/packs/import/java_properties.h"
#include "tests/engine/packs/toll.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTest>

namespace duel::test {

/// Every reader of text gets the same from a file, whichever editor has saved it.
class SavedFilesTest : public QObject {
    Q_OBJECT

    static QByteArray asSaved(const QByteArray& plain) {
        QFETCH_GLOBAL(QByteArray, encoding);
        QFETCH_GLOBAL(bool, hasBom);
        QFETCH_GLOBAL(QByteArrayList, lineEnds);
        QFETCH_GLOBAL(QByteArray, end);
        QByteArray bytes;
        const QByteArrayList lines = plain.trimmed().split('\n');
        for (qsizetype line = 0; line < lines.size(); ++line)
            bytes += lines[line] + (line + 1 < lines.size() ? lineEnds[line % lineEnds.size()] : end);
        return QStringEncoder(encoding.constData())(QString(QChar(QChar::ByteOrderMark)).repeated(hasBom) + bytes);
    }

    TestFolder room_;

private slots:
    void initTestCase_data() {
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<bool>("hasBom");
        QTest::addColumn<QByteArrayList>("lineEnds");
        QTest::addColumn<QByteArray>("end");
        const auto row = [](const char* name, const QByteArray& encoding, bool hasBom, const QByteArrayList& lineEnds,
                            const QByteArray& end) { QTest::newRow(name) << encoding << hasBom << lineEnds << end; };
        row("Windows, with a byte order mark", "UTF-8", true, {"\r\n"}, "\r\n");
        row("Windows-1252", "windows-1252", false, {"\r\n"}, "\r\n");
        row("UTF-16, as Notepad saves it", "UTF-16LE", true, {"\r\n"}, "");
        row("UTF-16, big-endian with no mark", "UTF-16BE", false, {"\n"}, "\n");
        row("carriage returns alone", "UTF-8", false, {"\r"}, "\r");
        row("mixed line ends, and none at the end", "UTF-8", false, {"\r\n", "\n"}, "");
        row("blank lines at the end", "UTF-8", false, {"\n"}, "\n \t\n\n");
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

    void anEditedFileOfAPackLosesNoCharacter() {
        const TestFolder room;
        createPack(room.path(), toll::packOf({toll::defender()}));
        room.write("exercises/defend/task.md", asSaved("Pay 5 €.\nNow."));
        const Pack before = loadPack(room.path());
        QCOMPARE(before.find("defend")->task.trimmed(), "Pay 5 €.\nNow.");
        Pack after = before;
        after.chapters.front().exercises.front().task += "円";
        savePack(room.path(), before, after);
        QVERIFY(loadPack(room.path()) == after);
    }

    void properties() {
        const std::map<QString, QString> meant{{"title", "Café au lait"}, {"type", "DEFENDER"}};
        QVERIFY(readProperties(decodeText(asSaved("type=DEFENDER\n# note\ntitle = Café \\\n\tau lait")).text) == meant);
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
        QVERIFY(transformed(parseRoster(asSaved("Zoë Ng\nBo\nAda"), "roster.txt").students, &RosterStudent::name) ==
                std::vector<QString>({"Zoë Ng", "Bo", "Ada"}));
    }
};

DUEL_TEST(SavedFilesTest)

} // namespace duel::test

#include "saved_files_test.moc"
