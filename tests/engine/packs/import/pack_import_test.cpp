#include "engine/base/text.h"
#include "engine/packs/format/pack_reader.h"
#include "engine/packs/import/java_properties.h"
#include "engine/packs/import/pack_import.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>

namespace duel::test {

class PackImportTest : public QObject {
    Q_OBJECT

    void writePuzzle(const QString& folder, const QByteArray& properties) const {
        room_->write(folder + "/puzzle.properties", properties);
        room_->write(folder + "/cut/Gate.java", "class Gate {\r\n  int f() { return 0; }\r\n}\r\n");
        room_->write(folder + "/mutants/2/Gate.java", "// two\n");
        room_->write(folder + "/tests/01/TestGate.java", "// first\n");
        room_->write(folder + "/tests/02/TestGate.java", "// second\n");
    }

    PackImport imported(const QString& source) const { return importPack(room_->path(source), room_->path("My Pack")); }

    static QString listed(const std::vector<ImportLoss>& losses) {
        QStringList lines;
        for (const ImportLoss& loss : losses)
            lines << loss.path + ": " + loss.reason;
        return lines.join('\n');
    }

    std::optional<TestFolder> room_;

private slots:
    void init() { room_.emplace(); }

    void readsPropertiesAsJavaDoes_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("title");
        QTest::newRow("UTF-8") << QByteArray("\xEF\xBB\xBFtitle=Tür\r\n") << "Tür";
        QTest::newRow("Latin-1") << QByteArray("title=T\xFCr") << "Tür";
        QTest::newRow("escapes") << QByteArray("title=T\\u00FCr\\n\\=\\\\u") << "Tür\n=\\u";
        QTest::newRow("colon") << QByteArray("  title : a=b") << "a=b";
        QTest::newRow("space") << QByteArray("title\ta b") << "a b";
        QTest::newRow("continued") << QByteArray("title=a \\\r\n   #b\\\\\nother=c") << "a #b\\";
        QTest::newRow("comments") << QByteArray("# note \\\ntitle=a\n! title=b") << "a";
        QTest::newRow("last wins") << QByteArray("title=a\ntitle=b\\") << "b";
    }

    void readsPropertiesAsJavaDoes() {
        QFETCH(QByteArray, file);
        QTEST(readProperties(decodeText(file).text)["title"], "title");
    }

    void carriesOverAPuzzle() {
        writePuzzle("p", "type=ATTACKER\ngameLevel=easy \ntitle=The gate\ndescription=Is a*b < c_d?\\n1. Try\n"
                         "editableLinesStart=2\neditableLinesEnd=\n");
        room_->write("p/mutants/10/Gate.java", "// ten\n");
        room_->write("p/cut/deps/a/Lock.java", "package a; class Lock {}\n");
        room_->write("p/cut/deps/b/Lock.java", "package b; class Lock {}\n");
        const PackImport made = imported("p");
        QCOMPARE(listed(made.losses), "");
        QCOMPARE(loadPack(room_->path("My Pack")), made.pack);
        QCOMPARE(made.pack.name, "my-pack");
        const Exercise& exercise = *made.pack.exercises().at(0);
        QCOMPARE(exercise.name, "the-gate");
        QCOMPARE(exercise.kind, ExerciseKind::Attacker);
        QCOMPARE(exercise.task, "Is a\\*b \\< c\\_d?  \n1\\. Try\n");
        QCOMPARE(exercise.options,
                 (FixedOptions{.rules = RuleLevel::Moderate, .view = Visibility::Open, .assertions = 2}));
        QCOMPARE(exercise.editableLines, (LineSpan{2, 3}));
        QCOMPARE(exercise.mutants.at(0).source + exercise.mutants.at(1).source, "// two\n// ten\n");
        QCOMPARE(exercise.tests.size(), 2U);
        QCOMPARE(subjectOf(exercise).helpers.at(1).path, "b/Lock.java");
    }

    void carriesOverAZippedCourse() {
        room_->write("course/Week 1/chapter.properties", "title=Start\ndescription=Easy ones");
        room_->write("course/Week 2/chapter.properties", "title=More");
        for (const char* folder : {"Week 1/P 10", "Week 1/P 2", "Week 2/P 2"})
            writePuzzle(QString("course/") + folder, "type=DEFENDER");
        room_->shell("cd course/Week\\ 1; zip -qrm P\\ 2.zip P\\ 2; cd ..; zip -qrm Week\\ 1.zip Week\\ 1; cd ..; "
                     "mkdir __MACOSX; echo x >__MACOSX/._course; zip -qr all.zip course __MACOSX");
        const PackImport made = imported("all.zip");
        QCOMPARE(listed(made.losses), "");
        QStringList names;
        for (const Exercise* exercise : made.pack.exercises())
            names << exercise->name;
        QCOMPARE(names, QStringList({"start-p-2", "start-p-10", "more-p-2"}));
        QCOMPARE(made.pack.chapters.at(0).description, "Easy ones");
        QCOMPARE(made.pack.exercises().at(0)->options.view, Visibility::Hidden);
    }

    void listsWhatItLeavesOut() {
        writePuzzle("c/a", "type=EQUIVALENCE\nisEquivalent=true\ncolour=red");
        room_->write("c/a/mutants/3/Gate.java", "// three\n");
        room_->write("c/a/notes.txt", "");
        writePuzzle("c/b", "type=DEFENDR");
        writePuzzle("c/c", "type=ATTACKER\neditableLinesStart=9");
        room_->write("c/d.zip", "no zip");
        room_->shell("cd c; zip -qr a.zip a");
        const PackImport made = imported("c");
        QCOMPARE(made.pack.exercises().size(), 1U);
        QVERIFY(made.pack.exercises().at(0)->equivalent);
        QCOMPARE(made.losses.size(), 7U);
        for (const char* loss : {"a/mutants/3/Gate.java: An equivalence puzzle uses only", "a/notes.txt",
                                 "a.zip: The folder of the same name", "\"colour\"",
                                 "b/puzzle.properties: This puzzle is left out. \"type\" is \"DEFENDR\"", "start at 9",
                                 "d.zip cannot be read as a zip"})
            DUEL_VERIFY_HOLDS(listed(made.losses), loss);
    }

    void refusesWhatHoldsNoPuzzle() {
        room_->write("old/cuts/Gate/Gate.java", "");
        room_->write("old/puzzleChapters/1.properties", "");
        writePuzzle("bad", "type=DEFENDER\ntitle=C:\\users");
        DUEL_VERIFY_REFUSED(imported("old"), "before August 2024. Export it again");
        DUEL_VERIFY_REFUSED(imported("old/cuts"), "no puzzle.properties");
        DUEL_VERIFY_REFUSED(imported("bad"), "Line 2");
        DUEL_VERIFY_REFUSED(imported("nowhere"), "no zip or folder");
        QVERIFY(!QFile::exists(room_->path("My Pack")));
    }
};

DUEL_TEST(PackImportTest)

} // namespace duel::test

#include "pack_import_test.moc"
