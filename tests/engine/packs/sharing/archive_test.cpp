#include "engine/packs/sharing/archive.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QTest>
#include <QtEndian>

#include <rapidcheck.h>

namespace duel::test {

class ArchiveTest : public QObject {
    Q_OBJECT

    QString zipOf(const ZipFiles& files) const {
        writeZip(room_->path("a.zip"), files);
        return room_->path("a.zip");
    }

    static QStringList pathsIn(const ZipReader& reader) {
        QStringList paths;
        for (const ZipEntry& entry : reader.entries())
            paths << entry.path;
        return paths;
    }

    std::optional<TestFolder> room_;

private slots:
    void init() { room_.emplace(); }

    void writesWhatOtherProgramsRead() {
        zipOf({{"büch er/a.txt", "one"}, {"empty", ""}});
        room_->shell("unzip -q a.zip -d out");
        QCOMPARE(room_->files("out"), (QMap<QString, QByteArray>{{"büch er/a.txt", "one"}, {"empty", ""}}));
        QCOMPARE(room_->shell("stat -c %a out/empty"), "644");
    }

    void tidiesPathsAsPeopleHaveThem() {
        const ZipReader reader(
            zipOf({{"./a", ""}, {"__MACOSX/._a", ""}, {"b\\c", ""}, {"d/", ""}, {"d/.DS_Store", ""}, {"e\u0301", ""}}));
        QCOMPARE(pathsIn(reader), QStringList({"a", "b/c", "\u00e9"}));
    }

    void refusesAPathThatLeaves_data() {
        QTest::addColumn<QString>("path");
        for (const char* path : {"../out", "in/../../out", "..\\out", "/out", "C:/out", "../.out"})
            QTest::newRow(path) << path;
    }

    void refusesAPathThatLeaves() {
        QFETCH(QString, path);
        DUEL_VERIFY_REFUSED(unpackZip(zipOf({{"!first", "x"}, {path, "x"}}), room_->path("to/here")),
                            "out: The path leaves");
        QCOMPARE(room_->files().keys(), QStringList{"a.zip"});
    }

    void refusesLinksPasswordsAndRepeats() {
        room_->shell("echo x >file; ln -s file link; zip -qy link.zip link; zip -qP word locked.zip file");
        const QString out = room_->path("out");
        DUEL_VERIFY_REFUSED(unpackZip(room_->path("link.zip"), out), "link: This is a symbolic link");
        DUEL_VERIFY_REFUSED(unpackZip(room_->path("locked.zip"), out), "file: This needs a password");
        DUEL_VERIFY_REFUSED(unpackZip(zipOf({{"./a", "1"}, {"a", "2"}}), out), "a: This path comes twice");
        DUEL_VERIFY_REFUSED(unpackZip(room_->path("file"), out), "file cannot be read as a zip");
        DUEL_VERIFY_REFUSED(ZipReader(QByteArray(), "empty.zip"), "empty.zip cannot be read as a zip");
    }

    void keepsToItsLimits() {
        const QString file = zipOf({{"a", QByteArray(600, 'a')}, {"b", QByteArray(600, 'b')}, {"c", "c"}});
        DUEL_VERIFY_REFUSED(ZipReader(file, {.entries = 2}), "at most 2 entries");
        ZipReader reader(file, {.bytes = 900});
        DUEL_VERIFY_REFUSED(reader.read(reader.entries()[0], 599), "a: This file is too large");
        QCOMPARE(reader.read(reader.entries()[0], 600).size(), 600);
        DUEL_VERIFY_REFUSED(reader.read(reader.entries()[1], 600), "at most 900 bytes");
        QCOMPARE(reader.read(reader.entries()[2], 600), "c");
    }

    void believesNoSize() {
        zipOf({{"swells", QByteArray(1'000'000, 'x')}});
        const auto claiming = [&](quint32 size) {
            QByteArray bytes = room_->read("a.zip");
            constexpr int sizeInListing = 24;
            qToLittleEndian(size, bytes.data() + bytes.indexOf("PK\1\2") + sizeInListing);
            return room_->write("b.zip", bytes);
        };
        DUEL_VERIFY_REFUSED(unpackZip(claiming(10), room_->path("out")), "swells: This is damaged");
        DUEL_VERIFY_REFUSED(unpackZip(claiming(2'000'000'000), room_->path("out")),
                            "swells: With this, it is too large");
        QVERIFY(!QFile::exists(room_->path("out")));
    }

    void readsAZipInAZip() {
        zipOf({{"inner", "text"}});
        ZipReader outer(zipOf({{"inner.zip", room_->read("a.zip")}}));
        ZipReader inner(outer.read(outer.entries().front(), 1000), "inner.zip");
        QCOMPARE(inner.read(inner.entries().front(), 1000), "text");
    }

    void damageToOneEntrySpoilsNoOther() {
        const QByteArray text = QByteArray("some words to pack, ").repeated(20);
        zipOf({{"a", text}, {"b", text}});
        const QByteArray whole = room_->read("a.zip");
        QVERIFY(rc::check([&] {
            QByteArray bytes = whole;
            bytes[*rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, whole.indexOf("PK\3\4", 1)))] =
                *rc::gen::arbitrary<char>();
            ZipReader reader(bytes, "damaged.zip");
            QByteArray first = text;
            refusalFrom([&] { first = reader.read(reader.entries()[0], 1000); });
            RC_ASSERT(first.toStdString() == text.toStdString());
            RC_ASSERT(reader.read(reader.entries()[1], 1000).toStdString() == text.toStdString());
        }));
    }

    void cancellingKeepsTheOldZip() {
        const QString file = zipOf({{"old", "old"}});
        std::stop_source stop;
        QVERIFY_THROWS_EXCEPTION(
            Cancelled,
            writeZip(
                file, {{"new", "new"}}, [&](int, int, const QString&) { stop.request_stop(); }, stop.get_token()));
        QCOMPARE(pathsIn(ZipReader(file)), QStringList{"old"});
    }
};

DUEL_TEST(ArchiveTest)

} // namespace duel::test

#include "archive_test.moc"
