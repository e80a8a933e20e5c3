#include "engine/base/language.h"
#include "engine/game/view.h"
#include "engine/packs/format/pack_library.h"
#include "engine/packs/play/compiled_exercise.h"
#include "engine/store/game_store.h"
#include "tests/engine/packs/toll.h"
#include "tests/support/suite.h"

#include <QTest>

namespace duel::test {
namespace {

/// The pack of tolls, with a German translation that lacks the explanation.
class GermanTolls {
public:
    GermanTolls() {
        createPack(folder(), toll::packOf({toll::defender()}));
        write("pack.de.toml", "title = \"Maut\"\n[[chapter]]\noriginal = \"Roads\"\ntitle = \"Straßen\"\n");
        write("exercises/defend/exercise.de.toml",
              "\xEF\xBB\xBFtitle = \"Abwehr\"\r\nhints = [\"Eins\", \"Zwei\"]\r\n");
        write("exercises/defend/task.de.md", "\xEF\xBB\xBFTöte sie.\r\n");
    }

    QString folder() const { return room_.path("packs/tolls"); }
    QString data() const { return room_.path("data"); }
    void write(const QString& file, const QByteArray& contents) const { room_.write("packs/tolls/" + file, contents); }
    Pack shown() const { return PackLibrary(room_.path("none"), room_.path("packs")).find("tolls").pack; }

private:
    TestFolder room_;
};

template <typename Texts>
QString wordsOf(const Texts& texts) {
    return (QStringList{texts.title, texts.task.trimmed(), texts.explanation.trimmed()} + texts.hints).join('|');
}

constexpr auto englishTolls = "The defend|Do it.|That is why.|First hint|Second hint";
constexpr auto germanTolls = "Abwehr|Töte sie.|That is why.|Eins|Zwei";

} // namespace

class PackTranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { installLanguage("de"); }
    void cleanup() { installLanguage(); }

    void eachTextIsShownInTheUsersLanguageAsFarAsItIsTranslated() {
        const GermanTolls tolls;
        const Pack german = tolls.shown();
        QCOMPARE(german.title + '|' + german.chapters.at(0).title, "Maut|Straßen");
        QCOMPARE(wordsOf(*german.find("defend")), germanTolls);
        QCOMPARE(wordsOf(*loadPack(tolls.folder()).find("defend")), englishTolls);
        installLanguage("en");
        QVERIFY(tolls.shown() == loadPack(tolls.folder()));
    }

    void aCountrysTranslationServesWhereThereIsNoOther() {
        const GermanTolls tolls;
        tolls.write("exercises/defend/task.de_AT.md", "Geh, töt sie.");
        tolls.write("exercises/defend/explanation.de_AT.md", "Deshalb.");
        tolls.write("exercises/defend/explanation.fr.md", "Voilà.");
        QCOMPARE(wordsOf(*tolls.shown().find("defend")), "Abwehr|Töte sie.|Deshalb.|Eins|Zwei");
    }

    void aFaultyTranslationIsARemarkAndThePackStillPlays_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("remark");
        QTest::addColumn<QString>("shown");
        const auto add = [](const char* name, const QString& file, const QByteArray& contents, const QString& remark,
                            const QString& shown) { QTest::newRow(name) << file << contents << remark << shown; };
        const QString manifest = "exercises/defend/exercise.de.toml";
        add("hints", manifest, "title = \"A\"\nhints = [\"Eins\"]", ":2: These hints are not shown", "|First hint|");
        add("key", manifest, "titel = \"A\"", ":1: \"titel\" is not a key here. Did you mean \"title\"?",
            "The defend|");
        add("syntax", manifest, "title = A", ":1: This is not valid TOML", "The defend|");
        add("binary", "exercises/defend/task.de.md", "\xF6\x01", ":1: The file is not text", "|Do it.|");
        add("name", "exercises/defend/Explanation_DE-at.md", "Deshalb.",
            ":1: To be a translation, this file must be called explanation.de_AT.md.", "|That is why.|");
        add("chapter", "pack.de.toml", "[[chapter]]\noriginal = \"Rails\"\ntitle = \"Gleise\"", ":2: This is not shown",
            "Roads|");
    }

    void aFaultyTranslationIsARemarkAndThePackStillPlays() {
        QFETCH(QString, file);
        QFETCH(QByteArray, contents);
        QFETCH(QString, remark);
        QFETCH(QString, shown);
        const GermanTolls tolls;
        tolls.write(file, contents);
        const Pack pack = tolls.shown();
        DUEL_VERIFY_HOLDS(pack.chapters.at(0).title + '|' + wordsOf(*pack.find("defend")), shown);
        installLanguage("en");
        DUEL_VERIFY_HOLDS(describe(readPack(tolls.folder()).remarks), file + remark);
    }

    void studentsGetTheTranslationsAndNoNotes() {
        const GermanTolls tolls;
        tolls.write("exercises/defend/task.old.md", "A draft");
        tolls.write("exercises/defend/notes.de.md", "Die Lösung");
        QCOMPARE(packFiles(tolls.folder()).filter(QRegularExpression(R"(\.(de|old)\.)")),
                 QStringList({"exercises/defend/exercise.de.toml", "exercises/defend/task.de.md", "pack.de.toml"}));
        QCOMPARE(describe(readPack(tolls.folder()).remarks), "");
    }

    void translationsMoveWithARenamedExerciseAndOutliveEdits() {
        const GermanTolls tolls;
        const Pack before = loadPack(tolls.folder());
        Pack after = before;
        after.find("defend")->hints << "Third hint";
        after.find("defend")->name = "guard";
        savePack(tolls.folder(), before, after);
        QVERIFY(loadPack(tolls.folder()) == after);
        QVERIFY(!QFileInfo::exists(tolls.folder() + "/exercises/defend"));
        QCOMPARE(wordsOf(*tolls.shown().find("guard")),
                 "Abwehr|Töte sie.|That is why.|First hint|Second hint|Third hint");
    }

    void aGameIsReadInTheUsersLanguageWhicheverItBeganIn() {
        const GermanTolls tolls;
        tolls.write("exercises/defend/explanation.de.md", "Geheim.");
        GameStore store(tolls.data());
        std::vector<GameId> games;
        for (const QString& language : languages()) {
            installLanguage(language);
            const CompiledExercise exercise(*tolls.shown().find("defend"), sharedWorker(), {});
            games.push_back(store.create(exercise.setup("tolls/defend")));
        }
        for (const GameId game : games) {
            installLanguage("en");
            QCOMPARE(wordsOf(store.load(game).game.state().assignment), englishTolls);
            installLanguage("de");
            const GameState state = store.load(game).game.state();
            QCOMPARE(wordsOf(state.assignment), "Abwehr|Töte sie.|Geheim.|Eins|Zwei");
            const AssignmentView seen = viewFor(state, Side::Defender).assignment;
            QVERIFY(seen.explanation.isEmpty() && seen.title == "Abwehr");
        }
        for (const GameSummary& game : store.list())
            QCOMPARE(game.title, "Abwehr");
    }
};

DUEL_TEST(PackTranslationsTest)

} // namespace duel::test

#include "pack_translations_test.moc"
