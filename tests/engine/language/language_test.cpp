#include "engine/base/files.h"
#include "engine/base/language.h"
#include "engine/base/tr.h"
#include "engine/packs/format/pack_reader.h"
#include "tests/support/suite.h"
#include "tests/support/test_folder.h"

#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

namespace duel::test {
namespace {

struct CatalogueEntry {
    QString source{};
    QString comment{};
    bool counts = false;
    bool finished = true;
    QStringList forms{};
};

std::vector<CatalogueEntry> entriesOf(const QString& file) {
    std::vector<CatalogueEntry> entries;
    for (QXmlStreamReader xml(contentsOfFile(file)); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"message") {
            entries.push_back({.counts = xml.attributes().hasAttribute("numerus")});
        } else if (xml.name() == u"source") {
            entries.back().source = xml.readElementText();
        } else if (xml.name() == u"comment") {
            entries.back().comment = xml.readElementText();
        } else if (xml.name() == u"translation") {
            entries.back().finished = !xml.attributes().hasAttribute("type");
            if (!entries.back().counts)
                entries.back().forms << xml.readElementText();
        } else if (xml.name() == u"numerusform") {
            entries.back().forms << xml.readElementText();
        }
    }
    return entries;
}

QString catalogueOf(const QString& language) {
    return DUEL_SOURCE_DIR "/translations/" + language + ".ts";
}

/// Sorted, since a translation may order them anew.
QStringList matchesIn(const QString& text, const char* pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        found << match.captured().simplified();
    found.sort();
    return found;
}

void addLanguageRows(qsizetype first) {
    QTest::addColumn<QString>("language");
    for (const QString& language : languages().mid(first))
        QTest::newRow(qPrintable(language)) << language;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { installLanguage(); }

    void theCataloguesHoldExactlyTheTextsOfTheSourcesAllTranslated() {
        const TestFolder room;
        for (const QString& language : languages())
            room.write(language + ".ts", contentsOfFile(catalogueOf(language)));
        room.shell("'" DUEL_SOURCE_DIR "/scripts/translations' .");
        for (const QString& language : languages()) {
            const std::vector<CatalogueEntry> wanted = entriesOf(room.path(language + ".ts"));
            QStringList untranslated;
            for (const CatalogueEntry& entry : wanted)
                if (!entry.finished || entry.forms.isEmpty() || entry.forms.contains(""))
                    untranslated << entry.source;
            QVERIFY(!wanted.empty());
            QVERIFY2(untranslated.isEmpty(), qPrintable("Run scripts/translations, and translate in " + language +
                                                        ".ts:\n" + untranslated.join('\n')));
            QVERIFY2(entriesOf(catalogueOf(language)).size() == wanted.size(),
                     qPrintable(language + ".ts has texts that the sources have not. Run scripts/translations."));
        }
    }

    void translationsKeepPlaceholdersAcceleratorsOptionsAndMarkup_data() { addLanguageRows(0); }

    void translationsKeepPlaceholdersAcceleratorsOptionsAndMarkup() {
        QFETCH(QString, language);
        constexpr auto fixed = R"(%L?[1-9n]|&(?=\pL)|--[a-z-]*[a-z]|`[^`]+`|\*\*|\*\.\w+|;;|\n|^ | $)";
        QStringList faults;
        for (const CatalogueEntry& entry : entriesOf(catalogueOf(language))) {
            if (entry.source.contains("(s)") && !entry.counts)
                faults << "It needs a count: " + entry.source;
            for (const QString& form : entry.forms)
                if (entry.finished &&
                    (matchesIn(form, fixed) != matchesIn(entry.source, fixed) || form.contains("(s)")))
                    faults << entry.source + " => " + form;
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void theProgramSaysWhatItsCatalogueHolds_data() { addLanguageRows(0); }

    void theProgramSaysWhatItsCatalogueHolds() {
        QFETCH(QString, language);
        installLanguage(language);
        QCOMPARE(currentLanguage(), language);
        for (const CatalogueEntry& entry : entriesOf(catalogueOf(language)))
            if (entry.finished)
                QCOMPARE(Tr::tr(entry.source.toUtf8(), entry.comment.toUtf8(), entry.counts ? 1 : -1),
                         entry.counts ? QString(entry.forms.first()).replace("%n", "1") : entry.forms.first());
    }

    void countsTakeTheirPluralsAndNumbersTheirSeparators() {
        const auto said = [] {
            QStringList words;
            for (const int count : {0, 1, 2})
                words << Tr::tr("%n point(s)", nullptr, count);
            return words.join(", ") + QString(", %L1").arg(10'000);
        };
        installLanguage("de");
        QCOMPARE(said(), "0 Punkte, 1 Punkt, 2 Punkte, 10.000");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
        installLanguage("fr");
        QCOMPARE(currentLanguage(), "en");
        DUEL_VERIFY_HOLDS(said(), "0 points, 1 point, 2 points");
    }

    void theTranslatedRulesHaveTheSameShapeCodeAndNumbers_data() { addLanguageRows(1); }

    void theTranslatedRulesHaveTheSameShapeCodeAndNumbers() {
        QFETCH(QString, language);
        installLanguage(language);
        const QString original = DUEL_SOURCE_DIR "/docs/rules.md";
        const QString translated = contentsOfFile(withLanguage(original, language));
        constexpr auto fixed = R"((?m)^#+|^\||^- |`[^`]+`|\d+)";
        QCOMPARE(matchesIn(translated, fixed), matchesIn(contentsOfFile(original), fixed));
        // The boards open the page at this heading.
        DUEL_VERIFY_HOLDS(translated, "\n## " + Tr::tr("Mutants") + '\n');
    }

    void theCourseIsTranslatedWithTheSameCodeAndTheNamesOfTheControls_data() { addLanguageRows(1); }

    void theCourseIsTranslatedWithTheSameCodeAndTheNamesOfTheControls() {
        QFETCH(QString, language);
        installLanguage(language);
        const PackReading course = readPack(DUEL_SOURCE_DIR "/exercises/packs/course");
        QCOMPARE(describe(course.problems) + describe(course.remarks), "");
        QVERIFY(course.pack.translations.contains(language));
        for (const Chapter& chapter : course.pack.chapters)
            QVERIFY2(chapter.translations.contains(language), qPrintable(chapter.title));
        for (const Exercise* exercise : course.pack.exercises()) {
            QVERIFY2(exercise->translations.contains(language), qPrintable(exercise->name));
            const TranslatedTexts& texts = exercise->translations.at(language);
            const QStringList from =
                QStringList{exercise->title, exercise->task, exercise->explanation} + exercise->hints;
            const QStringList to = QStringList{texts.title, texts.task, texts.explanation} + texts.hints;
            QVERIFY2(from.size() == to.size() && !to.contains(""), qPrintable(exercise->name));
            for (qsizetype index = 0; index < from.size(); ++index) {
                QCOMPARE(matchesIn(to[index], R"(`[^`]+`|\d+)"), matchesIn(from[index], R"(`[^`]+`|\d+)"));
                for (const QString& bold : matchesIn(from[index], R"((?<=\*\*)[A-Z][^*]*(?=\*\*))")) {
                    const QString control = Tr::tr(bold.toUtf8());
                    QVERIFY2(control == bold || to[index].contains("**" + control + "**", Qt::CaseInsensitive),
                             qPrintable(exercise->name + " does not name " + control));
                }
            }
        }
    }
};

DUEL_TEST(LanguageTest)

} // namespace duel::test

#include "language_test.moc"
