#include "engine/packs/import/foreign_puzzle.h"

#include "engine/base/error.h"
#include "engine/base/markdown.h"
#include "engine/base/tr.h"
#include "engine/packs/format/layout.h"
#include "engine/packs/import/java_properties.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace duel {
namespace {

/// The keys of one file. Keys that are never read are reported as not imported.
class ForeignKeys {
public:
    ForeignKeys(PackFolder& source, QString file, std::vector<ImportLoss>& losses)
        : file_(std::move(file)), losses_(losses) {
        const std::optional<QString> text = source.text(file_);
        if (!text)
            throw InputError(source.problems().back().message);
        values_ = readProperties(*text);
    }

    QString take(const QString& key) {
        const auto taken = values_.extract(key);
        return taken ? taken.mapped().trimmed() : QString();
    }

    /// The index of the value among `names`, in any letter case.
    qsizetype choose(const QString& key, const QStringList& names, const QString& fallback = {}) {
        const QString value = take(key);
        const qsizetype index = names.indexOf((value.isEmpty() ? fallback : value).toUpper());
        if (index < 0)
            throw InputError(Tr::tr("\"%1\" is \"%2\", but must be one of: %3.").arg(key, value, names.join(", ")));
        return index;
    }

    std::optional<int> line(const QString& key) {
        const QString value = take(key);
        if (!value.isEmpty() && value.toInt() < 1)
            throw InputError(Tr::tr("\"%1\" is \"%2\", but must be the number of a line, from 1.").arg(key, value));
        return value.isEmpty() ? std::nullopt : std::optional(value.toInt());
    }

    /// The title or, failing that, the name of the file's folder.
    QString title(const QString& fallback) {
        static const QRegularExpression suffix(R"(\.zip$)", QRegularExpression::CaseInsensitiveOption);
        const QString given = take("title").simplified();
        const QString folder = file_.section('/', -2, -2).remove(suffix);
        return !given.isEmpty() ? given : !folder.isEmpty() ? folder : fallback;
    }

    void loseTheRest() {
        for (const auto& [key, value] : values_)
            if (!value.trimmed().isEmpty())
                losses_.push_back({file_, Tr::tr("The key \"%1\" has no meaning here.").arg(key)});
    }

private:
    QString file_;
    std::vector<ImportLoss>& losses_;
    std::map<QString, QString> values_;
};

QString javaText(PackFolder& source, const QString& path) {
    const std::optional<QString> text = source.text(path);
    if (!text)
        throw InputError(describe(source.problems().back()));
    return *text;
}

/// The `.java` files whose paths below `folder` match, in order, with what the pattern captures of each.
std::vector<std::pair<QString, QString>> javaFilesLike(const PackFolder& source, const QString& folder,
                                                       const QString& pattern) {
    const QRegularExpression shape(QRegularExpression::anchoredPattern(pattern + R"(\.java)"),
                                   QRegularExpression::CaseInsensitiveOption);
    std::vector<std::pair<QString, QString>> files;
    for (const QString& path : source.below(folder))
        if (const QRegularExpressionMatch match = shape.match(path.sliced(folder.size())); match.hasMatch())
            files.emplace_back(path, match.captured(1));
    return files;
}

void readForeignClasses(Exercise& exercise, PackFolder& source, const QString& folder) {
    const auto classes = javaFilesLike(source, folder, "cut/([^/]+)");
    if (classes.size() != 1)
        throw InputError(Tr::tr("Its folder cut must hold one .java file, and holds %1.").arg(classes.size()));
    QStringList taken;
    const auto read = [&](const std::pair<QString, QString>& file) {
        const QString name = file.second + ".java";
        if (!isValidName(name))
            throw InputError(Tr::tr("\"%1\" cannot be the name of a class's file.").arg(name));
        const bool repeats = taken.contains(name, Qt::CaseInsensitive);
        taken << name;
        return ClassSource{repeats ? QString("helper-%1/%2").arg(QString::number(taken.size()), name) : name,
                           javaText(source, file.first)};
    };
    exercise.classUnderTest = read(classes.front());
    for (const auto& helper : javaFilesLike(source, folder, "cut/deps/(?:.+/)?([^/]+)"))
        exercise.helpers.push_back(read(helper));
}

std::vector<JavaFile> readForeignFolder(PackFolder& source, const QString& folder, const QString& pattern,
                                        const QString& word) {
    const auto found = javaFilesLike(source, folder, pattern);
    if (std::ssize(found) > layout::maxMutants)
        throw InputError(Tr::tr("It may have at most %L1 mutants, and as many tests.").arg(layout::maxMutants));
    std::vector<JavaFile> files;
    files.reserve(found.size());
    for (const auto& file : found)
        files.push_back({QString("%1-%2.java").arg(word).arg(files.size() + 1), javaText(source, file.first)});
    return files;
}

std::optional<LineSpan> editableLinesOf(ForeignKeys& keys, const QString& source) {
    const std::optional<int> first = keys.line("editableLinesStart");
    const std::optional<int> last = keys.line("editableLinesEnd");
    if (!first && !last)
        return std::nullopt;
    const int lines = static_cast<int>(source.count('\n')) + (source.endsWith('\n') ? 0 : 1);
    const LineSpan span{first.value_or(1), std::min(last.value_or(lines), lines)};
    if (span.first > span.last)
        throw InputError(
            Tr::tr("Its editable lines start at %1, which is past their end at %2.").arg(span.first).arg(span.last));
    return span;
}

} // namespace

Exercise readForeignPuzzle(PackFolder& source, const QString& file, std::vector<ImportLoss>& losses) {
    const QString folder = file.left(file.lastIndexOf('/') + 1);
    ForeignKeys keys(source, file, losses);
    Exercise exercise;
    exercise.kind = std::array{ExerciseKind::Defender, ExerciseKind::Attacker, ExerciseKind::Equivalence}.at(
        keys.choose("type", {"DEFENDER", "ATTACKER", "EQUIVALENCE"}));
    const bool isOpen = keys.choose("gameLevel", {"EASY", "HARD"}, "HARD") == 0;
    exercise.options = {
        .rules = RuleLevel::Moderate, .view = isOpen ? Visibility::Open : Visibility::Hidden, .assertions = 2};

    readForeignClasses(exercise, source, folder);
    const QString type = QFileInfo(exercise.classUnderTest.name).completeBaseName();
    exercise.title = keys.title(type);
    const QString description = keys.take("description");
    exercise.task = asMarkdown(description.isEmpty() ? exercise.title : description) + '\n';
    const QString mutant = "mutants/[^/]+/" + QRegularExpression::escape(type);
    exercise.mutants = readForeignFolder(source, folder, mutant, "mutant");
    exercise.tests = readForeignFolder(source, folder, "tests/[^/]+/[^/]+", "test");
    if (exercise.kind != ExerciseKind::Attacker && exercise.mutants.empty())
        throw InputError(Tr::tr("It needs a mutant, as mutants/01/%1.").arg(exercise.classUnderTest.name));

    if (exercise.kind == ExerciseKind::Attacker)
        exercise.editableLines = editableLinesOf(keys, exercise.classUnderTest.source);
    const bool equivalent = keys.choose("isEquivalent", {"TRUE", "FALSE"}, "FALSE") == 0;
    if (exercise.kind == ExerciseKind::Equivalence) {
        exercise.equivalent = equivalent;
        const auto mutants = javaFilesLike(source, folder, mutant);
        for (std::size_t i = 1; i < mutants.size(); ++i)
            losses.push_back({mutants[i].first, Tr::tr("An equivalence puzzle uses only its first mutant.")});
        exercise.mutants.resize(1);
    } else if (equivalent) {
        losses.push_back({file, Tr::tr("The key \"%1\" has no meaning here.").arg("isEquivalent")});
    }
    keys.loseTheRest();
    return exercise;
}

Chapter readForeignChapter(PackFolder& source, const QString& file, std::vector<ImportLoss>& losses) {
    ForeignKeys keys(source, file, losses);
    Chapter chapter{keys.title(Tr::tr("Puzzles")), asMarkdown(keys.take("description"))};
    keys.loseTheRest();
    return chapter;
}

} // namespace duel
