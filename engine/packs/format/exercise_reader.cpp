#include "engine/packs/format/exercise_reader.h"

#include "engine/game/option_limits.h"
#include "engine/java/limits.h"
#include "engine/packs/format/layout.h"
#include "engine/packs/format/manifest_table.h"
#include "engine/packs/format/pack_reader.h"
#include "engine/packs/format/pack_translations.h"

#include <QDir>
#include <QRegularExpression>

#include <limits>

namespace duel {
namespace {

using layout::FileFolder;

void expectKeys(const ManifestTable& manifest, std::optional<ExerciseKind> kind, bool answerWithheld) {
    const std::map<ExerciseKind, QStringList> keysOfKinds{
        {ExerciseKind::Attacker, {"editable-lines"}},
        {ExerciseKind::Equivalence, {"equivalent", "withhold-answer"}},
        {ExerciseKind::Match, {"side", "opponent", "seed", "rounds", "coach"}}};
    QStringList required{"kind", "title", "class"};
    QStringList optional{"helpers", "hints", "rules", "view", "assertions", "calls", "libraries", "java"};
    for (const auto& [owner, keys] : keysOfKinds) {
        optional << keys;
        for (const QString& key : keys)
            if (kind && kind != owner && manifest.has(key))
                manifest.refuse(manifest.lineOf(key),
                                Tr::tr("\"%1\" is only for exercises of the kind \"%2\".").arg(key, nameOf(owner)));
    }
    if (kind == ExerciseKind::Equivalence && !answerWithheld)
        required << "equivalent";
    manifest.expect(required, optional);
}

FixedOptions readFixedOptions(const ManifestTable& manifest) {
    FixedOptions options{.rules = manifest.choice<RuleLevel>("rules"),
                         .view = manifest.choice<Visibility>("view"),
                         .assertions = manifest.integer("assertions", 1, maxAssertionLimit),
                         .calls = manifest.integer("calls", 1, maxCallLimit),
                         .java = manifest.integer("java", oldestJava, newestJava),
                         .side = manifest.choice<Side>("side"),
                         .opponent = manifest.choice<Strength>("opponent"),
                         .seed = manifest.integer("seed", 0, std::numeric_limits<quint32>::max()),
                         .rounds = manifest.integer("rounds", 1, maxRounds),
                         .coach = manifest.flag("coach")};
    if (manifest.has("libraries")) {
        std::set<Library> libraries;
        for (const ManifestItem& item : manifest.texts("libraries"))
            if (const auto library = manifest.oneOf<Library>(item))
                libraries.insert(*library);
        options.libraries.emplace(libraries.begin(), libraries.end());
    }
    return options;
}

std::optional<LineSpan> readEditableLines(const ManifestTable& manifest) {
    const QString key = "editable-lines";
    const std::vector<qint64> lines = manifest.integers(key);
    if (lines.size() == 2 && lines[0] >= 1 && lines[0] <= lines[1] && lines[1] <= maxClassLines)
        return LineSpan{static_cast<int>(lines[0]), static_cast<int>(lines[1])};
    if (manifest.has(key))
        manifest.refuse(manifest.lineOf(key),
                        Tr::tr("\"%1\" must be the first and the last line, as [12, 18].").arg(key));
    return std::nullopt;
}

/// Why this path of a class is not allowed in a manifest, or nothing.
QString wrongClassPath(const QString& path) {
    if (leavesFolder(path))
        return Tr::tr("The path \"%1\" leaves the exercise's folder. Put the file in that folder or in the pack's "
                      "classes folder, and give its name alone.")
            .arg(path);
    if (isTeacherPath(path))
        return Tr::tr("\"%1\" lies in a teacher folder, which students do not get.").arg(path);
    return isJavaFile(path) ? QString() : Tr::tr("\"%1\" is not the name of a .java file.").arg(path);
}

ClassSource readClass(const ManifestItem& item, const ManifestTable& manifest, const Exercise& exercise,
                      PackFolder& folder) {
    ClassSource own{QDir::cleanPath(item.text.normalized(QString::NormalizationForm_C))};
    if (const QString why = wrongClassPath(item.text); !why.isEmpty()) {
        manifest.refuse(item.line, why);
        return own;
    }
    for (ClassSource found : {own, ClassSource{.name = own.name, .shared = true}}) {
        if (const QString path = layout::pathOf(exercise, found); folder.has(path)) {
            found.source = folder.text(path).value_or(QString());
            return found;
        }
    }
    manifest.refuse(item.line, Tr::tr("%1 The pack's classes folder has no %2 either.")
                                   .arg(folder.whyMissing(layout::pathOf(exercise, own)), own.name));
    return own;
}

void readManifest(Exercise& exercise, const ManifestTable& manifest, PackFolder& folder) {
    const std::optional<ExerciseKind> kind = manifest.choice<ExerciseKind>("kind");
    if (manifest.flag("withhold-answer").value_or(false))
        exercise.answer = manifest.has("equivalent") ? AnswerAccess::Withheld : AnswerAccess::Missing;
    expectKeys(manifest, kind, exercise.withholdsAnswer());
    exercise.kind = kind.value_or(exercise.kind);
    exercise.title = manifest.text("title").value_or(exercise.title);
    for (const ManifestItem& hint : manifest.texts("hints"))
        exercise.hints << hint.text;
    exercise.editableLines = readEditableLines(manifest);
    exercise.equivalent = manifest.flag("equivalent").value_or(false);
    exercise.options = readFixedOptions(manifest);

    if (const auto name = manifest.text("class"))
        exercise.classUnderTest = readClass({*name, manifest.lineOf("class")}, manifest, exercise, folder);
    qsizetype size = 0;
    for (const ManifestItem& helper : manifest.texts("helpers")) {
        size += exercise.helpers.emplace_back(readClass(helper, manifest, exercise, folder)).source.size();
        if (std::ssize(exercise.helpers) > maxHelpers || size > maxHelperBytes)
            return manifest.refuse(helper.line, Tr::tr("An exercise may have at most %1 helpers, of %L2 bytes in all.")
                                                    .arg(maxHelpers)
                                                    .arg(maxHelperBytes));
    }
}

std::vector<JavaFile> readFolder(const Exercise& exercise, FileFolder fileFolder, PackFolder& folder) {
    const QString start = layout::pathOf(exercise, fileFolder, {});
    std::vector<JavaFile> files;
    for (const QString& path : folder.below(start)) {
        const QString name = path.sliced(start.size());
        if (!isJavaFile(name) || name.contains('/'))
            continue;
        if (std::ssize(files) == layout::maxMutants) {
            folder.refuse(path, 1, Tr::tr("This folder may have at most %L1 Java files.").arg(layout::maxMutants));
            break;
        }
        if (const auto source = folder.text(path))
            files.push_back({name, *source});
    }
    return files;
}

void readImages(Exercise& exercise, PackFolder& folder) {
    static const QRegularExpression image(R"(^images/[^/]+\.(?i:png|jpe?g|gif)$)");
    const QString start = layout::folderOf(exercise);
    for (const QString& path : folder.below(start + "images/"))
        if (const QString name = path.sliced(start.size()); name.contains(image))
            if (const auto bytes = folder.bytes(path, layout::maxImageBytes))
                exercise.images[name] = *bytes;
}

void readTeacherMaterial(Exercise& exercise, PackFolder& folder) {
    TeacherMaterial& teacher = exercise.teacher;
    teacher.solutions = readFolder(exercise, FileFolder::Solutions, folder);
    teacher.hiddenMutants = readFolder(exercise, FileFolder::HiddenMutants, folder);
    const auto isOn = [&](FileFolder fileFolder, const QString& name) {
        return !name.contains('/') && folder.wasRead(layout::pathOf(exercise, fileFolder, name));
    };
    for (const JavaFile& hidden : teacher.hiddenMutants)
        if (isOn(FileFolder::Mutants, hidden.name))
            folder.refuse(layout::pathOf(exercise, FileFolder::HiddenMutants, hidden.name), 1,
                          Tr::tr("A given mutant has this name too. Rename one of the two."));

    const QString path = layout::marksOf(exercise);
    const auto marks = folder.has(path) ? ManifestTable::open(folder, path) : std::nullopt;
    if (!marks)
        return;
    marks->expect({}, {"equivalent"});
    for (const ManifestItem& item : marks->texts("equivalent")) {
        const QString name = item.text.normalized(QString::NormalizationForm_C);
        teacher.equivalent << name;
        if (!isOn(FileFolder::Mutants, name) && !isOn(FileFolder::HiddenMutants, name))
            marks->refuse(item.line,
                          Tr::tr("\"%1\" is not the name of a file in mutants or teacher/mutants.").arg(name));
    }
}

/// Without this, a folder called `Mutants` would be left out in silence.
void noteUnreadFiles(const Exercise& exercise, PackFolder& folder, PackProblems& remarks) {
    static const QRegularExpression part(R"(^((mutants|tests|teacher/solutions|teacher/mutants)/(?=[^/]+\.java$))"
                                         R"(|images/(?=[^/]+$)|explanation\.md$|teacher/marks\.toml$))",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString start = layout::folderOf(exercise);
    for (const QString& path : folder.below(start)) {
        if (folder.wasRead(path))
            continue;
        const QString spelt = part.match(path.sliced(start.size())).captured();
        if (spelt != spelt.toLower())
            folder.refuse(path, 1, Tr::tr("Letter case matters: rename %1 to %2.").arg(spelt, spelt.toLower()));
        else if (isJavaFile(path) || path.endsWith(".toml"))
            remarks.push_back({path, 1, Tr::tr("This file is no part of the exercise."), exercise.name});
    }
}

} // namespace

void readExercise(Exercise& exercise, PackFolder& folder, PackProblems& remarks) {
    if (const auto manifest = ManifestTable::open(folder, layout::manifestOf(exercise)))
        readManifest(exercise, *manifest, folder);
    exercise.task = folder.text(layout::taskOf(exercise)).value_or(QString());
    if (const QString path = layout::explanationOf(exercise); folder.has(path))
        exercise.explanation = folder.text(path).value_or(QString());
    readTranslations(exercise, folder, remarks);
    readImages(exercise, folder);
    exercise.mutants = readFolder(exercise, FileFolder::Mutants, folder);
    exercise.tests = readFolder(exercise, FileFolder::Tests, folder);
    readTeacherMaterial(exercise, folder);
    noteUnreadFiles(exercise, folder, remarks);
}

} // namespace duel
