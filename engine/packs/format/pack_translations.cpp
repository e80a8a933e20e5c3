#include "engine/packs/format/pack_translations.h"

#include "engine/game/translated_texts.h"
#include "engine/packs/format/layout.h"
#include "engine/packs/format/manifest_table.h"

#include <QLocale>
#include <QRegularExpression>

#include <span>

namespace duel {
namespace {

using TranslationReader = std::function<void(const QString& path, const QString& language)>;

/// Reads each translation of a file, and turns its problems into remarks.
void readTranslationsOf(const QString& original, const QStringList& neighbours, PackFolder& folder,
                        PackProblems& remarks, const TranslationReader& read) {
    static const QRegularExpression shape(R"(^(.*?)[._-]([a-z]{2})(?:[_-]([a-z]{2}))?(\.\w+)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    PackProblems& problems = folder.problems();
    const auto earlier = std::ssize(problems);
    for (const QString& path : neighbours) {
        const QRegularExpressionMatch parts = shape.match(path);
        QString language = parts.captured(2).toLower();
        if (original.compare(parts.captured(1) + parts.captured(4), Qt::CaseInsensitive) != 0 ||
            QLocale::codeToLanguage(language) == QLocale::AnyLanguage)
            continue;
        if (parts.hasCaptured(3))
            language += '_' + parts.captured(3).toUpper();
        if (const QString proper = withLanguage(original, language); path == proper)
            read(path, language);
        else
            folder.refuse(path, 1,
                          Tr::tr("To be a translation, this file must be called %1.").arg(proper.section('/', -1)));
    }
    remarks.insert(remarks.end(), problems.begin() + earlier, problems.end());
    problems.erase(problems.begin() + earlier, problems.end());
}

void readTranslatedManifest(const ManifestTable& manifest, qsizetype hintsWanted, TranslatedTexts& texts) {
    manifest.expect({}, {"title", "hints"});
    texts.title = manifest.text("title").value_or(QString());
    for (const ManifestItem& hint : manifest.texts("hints"))
        texts.hints << hint.text;
    if (manifest.has("hints") && texts.hints.size() != hintsWanted)
        manifest.refuse(manifest.lineOf("hints"),
                        Tr::tr("These hints are not shown: the original has %n hint(s), and this has %1.", nullptr,
                               static_cast<int>(hintsWanted))
                            .arg(texts.hints.size()));
}

TranslatedCaption translatedCaptionIn(const ManifestTable& table) {
    return {table.text("title").value_or(QString()), table.text("description").value_or(QString())};
}

void readTranslatedChapter(const ManifestTable& table, const QString& language, Pack& pack) {
    table.expect({"original"}, {"title", "description"});
    const std::optional<QString> original = table.text("original");
    if (!original)
        return;
    const TranslatedCaption caption = translatedCaptionIn(table);
    const auto isMeant = [&](const Chapter& chapter) {
        return chapter.title.normalized(QString::NormalizationForm_C) ==
               original->normalized(QString::NormalizationForm_C);
    };
    for (Chapter& chapter : pack.chapters)
        if (isMeant(chapter))
            chapter.translations[language] = caption;
    if (std::ranges::none_of(pack.chapters, isMeant))
        table.refuse(table.lineOf("original"),
                     Tr::tr("This is not shown: no chapter of pack.toml has the title \"%1\".").arg(*original));
}

template <typename Captioned>
void translateCaption(Captioned& captioned) {
    QStringList bestLast = readableAmong(captioned.translations);
    std::ranges::reverse(bestLast);
    for (const QString& language : bestLast) {
        const TranslatedCaption& caption = captioned.translations.at(language);
        if (!caption.title.trimmed().isEmpty())
            captioned.title = caption.title;
        if (!caption.description.trimmed().isEmpty())
            captioned.description = caption.description;
    }
}

} // namespace

void readTranslations(Exercise& exercise, PackFolder& folder, PackProblems& remarks) {
    const QStringList neighbours = folder.below(layout::folderOf(exercise));
    const std::size_t earlier = remarks.size();
    readTranslationsOf(
        layout::manifestOf(exercise), neighbours, folder, remarks, [&](const QString& path, const QString& language) {
            if (const auto manifest = ManifestTable::open(folder, path))
                readTranslatedManifest(*manifest, exercise.hints.size(), exercise.translations[language]);
        });
    const auto readText = [&](const QString& original, QString TranslatedTexts::*part) {
        readTranslationsOf(original, neighbours, folder, remarks, [&](const QString& path, const QString& language) {
            if (const std::optional<QString> text = folder.text(path))
                exercise.translations[language].*part = *text;
        });
    };
    readText(layout::taskOf(exercise), &TranslatedTexts::task);
    readText(layout::explanationOf(exercise), &TranslatedTexts::explanation);
    for (PackProblem& remark : std::span(remarks).subspan(earlier))
        remark.exercise = exercise.name;
}

void readTranslations(Pack& pack, PackFolder& folder, PackProblems& remarks) {
    readTranslationsOf(layout::manifest, folder.below("pack"), folder, remarks,
                       [&](const QString& path, const QString& language) {
                           const auto manifest = ManifestTable::open(folder, path);
                           if (!manifest)
                               return;
                           manifest->expect({}, {"title", "description", "chapter"});
                           pack.translations[language] = translatedCaptionIn(*manifest);
                           for (const ManifestTable& table : manifest->tables("chapter"))
                               readTranslatedChapter(table, language, pack);
                       });
}

Pack translatedPack(Pack pack) {
    translateCaption(pack);
    for (Chapter& chapter : pack.chapters) {
        translateCaption(chapter);
        for (Exercise& exercise : chapter.exercises)
            translateTexts(exercise);
    }
    return pack;
}

} // namespace duel
