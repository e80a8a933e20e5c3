#include "engine/judge/subject_loader.h"
#include "tests/support/playground.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

using namespace duel;
using namespace duel::test;

class SubjectLoaderTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder;

    QString write(const QString& path, const QByteArray& bytes) {
        QFile file(folder->filePath("my projéct/" + path));
        QDir().mkpath(QFileInfo(file).absolutePath());
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            throw EngineError(file.errorString());
        return file.fileName();
    }

    static QString refusalOf(const QString& path) {
        try {
            return "loaded " + loadSubject(path, sharedWorker()).name;
        } catch (const InputError& error) {
            return error.message();
        }
    }

    static QByteArray classOfLines(int lines) {
        QByteArray text = "class C {\n";
        for (int i = 2; i < lines; ++i)
            text += "int f" + QByteArray::number(i) + "(int n) { return n > 1 ? n : " + QByteArray::number(i) + "; }\n";
        return text + "}\n";
    }

private slots:
    void init() { folder.emplace(); }

    void encodingAndLineEndsChangeNothing() {
        const QByteArray clean = "package a;\npublic class Größe {\n\tString s = \"\"\"\n\té\n\t\"\"\";\n}\n";
        const Subject expected{"a", "Größe", QString::fromUtf8(clean), {}, sharedWorker().javaLevel({})};
        for (const QByteArray& bytes :
             QByteArrayList{clean, "\xEF\xBB\xBF" + clean, QByteArray(clean).replace("\n", "\r\n"),
                            QByteArray(clean).replace('\n', '\r'), encodeText(clean, {"windows-1252"}),
                            encodeText(clean, {"UTF-16LE", true, true})})
            QCOMPARE(loadSubject(write("Größe (1).JAVA", bytes), sharedWorker()), expected);
    }

    void theClassIsThePublicTypeOrElseTheFilesOwn() {
        QCOMPARE(refusalOf(write("B.java", "class B { } public class A { }")), "loaded A");
        QCOMPARE(refusalOf(write("B.java", "class A { } class B { }")), "loaded B");
        QCOMPARE(refusalOf(write("X.java", "class A { } class B { }")), "loaded A");
    }

    void helpersAreWhatJavacWouldFind() {
        write("shop/Stack.java", "package shop; class Stack { Deep deep; Till till; }");
        write("shop/Deep.java", "package shop; class Deep { }");
        write("shop/List.java", "hidden by an import");
        write("shop/Unused.java", "named only in a comment");
        write("money/Coin.java", "package money; public class Coin { }");
        write("money/Rates.java", "package money; public class Rates { public static int ONE; }");
        write("paper/Note.java", "package paper; public class Note { }");
        const QString path = write(
            "shop/Till.java",
            "package shop; import java.util.*; import java.util.List; import money.*; import static money.Rates.ONE;"
            "class Till { /* Unused */ Stack stack; List<Coin> coins; paper.Note note; }");
        QStringList paths;
        for (const SourceFile& helper : loadSubject(path, sharedWorker()).helpers)
            paths << helper.path;
        paths.sort();
        QCOMPARE(paths, (QStringList{"money/Coin.java", "money/Rates.java", "paper/Note.java", "shop/Deep.java",
                                     "shop/Stack.java"}));
    }

    void aLongClassIsPlayed() {
        Playground game(loadSubject(write("C.java", classOfLines(10'000)), sharedWorker()));
        accepted(game.defend("assertEquals(9000, new C().f9000(1));"));
        const Move move = accepted(game.attack(": 9000;", ": 1;"));
        QCOMPARE(move.findings.lines, Lines{9000});
        QCOMPARE(killedBy(move).size(), 1);
    }

    void refused_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("an error") << QByteArray("class C {\r\n\tint f() { return x; }\r\n}")
                                  << "Line 2: cannot find symbol";
        QTest::newRow("binary") << QByteArray("class C {\n\xF6\x01\n}") << "Line 2: The file is not text";
        QTest::newRow("empty") << QByteArray() << "Line 1: The file declares no class";
        QTest::newRow("no type") << QByteArray("package a;\n// nothing\n") << "Line 1: The file declares no class";
        QTest::newRow("a module") << QByteArray("module m { }") << "Line 1";
        QTest::newRow("too many lines") << classOfLines(10'001) << "Line 10001: A class may have at most";
        QTest::newRow("too many bytes") << QByteArray("\n") + QByteArray(5'000'000, ' ')
                                        << "Line 2: A class may have at most";
        QTest::newRow("too deep") << "class C { int n = " + QByteArray(1001, '(') + '1' + QByteArray(1001, ')') + "; }"
                                  << "nests more than 1000";
        QTest::newRow("far too deep") << "class C { int n = " + QByteArray(400'000, '(') + '1' +
                                             QByteArray(400'000, ')') + "; }"
                                      << "nests more than 1000";
    }

    void refused() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString path = write("C.java", bytes);
        const QString message = refusalOf(path);
        QVERIFY2(message.startsWith(path) && message.contains(cause), qPrintable(message));
    }

    void whatIsNoFileIsNamed() {
        QVERIFY(refusalOf(folder->path()).contains("is a folder"));
        QVERIFY(refusalOf(folder->filePath("Gone.java")).contains("Gone.java cannot be read"));
        write("H.java", "class H {\nint n = ; }");
        QVERIFY(refusalOf(write("C.java", "class C { H h; }")).contains("H.java: Line 2"));
    }
};

DUEL_TEST(SubjectLoaderTest)
#include "subject_loader_test.moc"
