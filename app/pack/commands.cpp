#include "app/subcommands.h"

#include "engine/base/enum_texts.h"
#include "engine/base/json_array.h"
#include "engine/base/tr.h"
#include "engine/packs/authoring/pack_check.h"
#include "engine/packs/format/pack_writer.h"
#include "engine/packs/import/pack_import.h"
#include "engine/packs/play/puzzle.h"
#include "engine/packs/play/puzzle_status.h"
#include "engine/packs/sharing/pack_installer.h"

#include <QDir>

namespace duel {
namespace {

struct PackArguments {
    QString folder{};
    QString source{};
};

using ProgressByExercise = std::map<QString, ProgressSummary>;

QJsonObject exerciseJson(const Exercise* exercise) {
    return {{"name", exercise->name}, {"title", exercise->title}, {"kind", nameOf(exercise->kind)}};
}

QJsonObject packProblemJson(const PackProblem& problem) {
    QJsonObject json{{"file", problem.file}, {"line", problem.line}, {"message", problem.message}};
    if (!problem.exercise.isEmpty())
        json["exercise"] = problem.exercise;
    return json;
}

ExitStatus writeStarterPack(const PackArguments& wanted, const CliCall& call) {
    const QDir place(QDir::cleanPath(QDir(wanted.folder).absolutePath()));
    const Pack pack = starterPack(place.dirName());
    createPack(wanted.folder, pack);
    const QString done =
        Tr::tr("The pack %1 is in %2, with one exercise to start from. Check it with: mutant-duel pack check DIR");
    return call.reply({{"pack", pack.name}, {"folder", place.path()}}, {done.arg(pack.name, wanted.folder)});
}

QStringList packCheckLines(const PackReading& reading, const QString& folder) {
    const QString start = folder.endsWith('/') ? folder : folder + '/';
    QStringList lines;
    for (PackProblem remark : reading.remarks) {
        remark.message = Tr::tr("Note: %1").arg(remark.message);
        lines << start + describe(remark);
    }
    for (const PackProblem& problem : reading.problems)
        lines << start + describe(problem);
    if (!reading.problems.empty())
        return lines << Tr::tr("The pack has %n problem(s).", nullptr, static_cast<int>(reading.problems.size()));
    return lines << Tr::tr("The pack is playable: %n exercise(s) checked.", nullptr,
                           static_cast<int>(reading.pack.exercises().size()));
}

ExitStatus checkPackIn(const PackArguments& wanted, const CliCall& call) {
    // A folder of that name wins over an installed pack.
    const QString folder =
        QFileInfo(wanted.folder).isDir() ? wanted.folder : call.services.packs.folderOf(wanted.folder);
    const PackReading reading = checkPack(folder, call.services.worker);
    const QJsonObject json{{"pack", reading.pack.name},
                           {"exercises", jsonArrayOf(reading.pack.exercises(), exerciseJson)},
                           {"problems", jsonArrayOf(reading.problems, packProblemJson)},
                           {"remarks", jsonArrayOf(reading.remarks, packProblemJson)}};
    return call.reply(json, packCheckLines(reading, folder),
                      reading.problems.empty() ? ExitStatus::Done : ExitStatus::CheckFailed);
}

ExitStatus importPuzzles(const PackArguments& wanted, const CliCall& call) {
    const PackImport done = importPack(wanted.source, wanted.folder);
    const QJsonArray exercises = jsonArrayOf(done.pack.exercises(), exerciseJson);
    QStringList lines{Tr::tr("Imported %n puzzle(s) as the pack %1 in %2.", nullptr, static_cast<int>(exercises.size()))
                          .arg(done.pack.name, wanted.folder),
                      done.losses.empty() ? Tr::tr("Everything was carried over.") : Tr::tr("Not carried over:")};
    for (const ImportLoss& loss : done.losses)
        lines << "  " + loss.path + ": " + loss.reason;
    return call.reply({{"pack", done.pack.name},
                       {"folder", QDir(wanted.folder).absolutePath()},
                       {"exercises", exercises},
                       {"notCarriedOver", toJson(done.losses)}},
                      lines << Tr::tr("Check it with: mutant-duel pack check DIR"));
}

QJsonObject listedPackJson(const LocatedPack& located, ProgressByExercise& progress) {
    const Pack& pack = located.pack;
    QJsonArray exercises;
    for (const Exercise* exercise : pack.exercises()) {
        const ProgressSummary& summary = progress[pack.idOf(*exercise)];
        QJsonObject json = exerciseJson(exercise);
        const PuzzleStatus status = puzzleStatus(*exercise, summary);
        json["status"] = nameOf(status);
        json["solved"] = status == PuzzleStatus::Solved;
        json["attempts"] = summary.attempts;
        json["hints"] = summary.hintsUsed;
        exercises << json;
    }
    return {{"name", pack.name},
            {"title", pack.title},
            {"origin", nameOf(located.origin)},
            {"folder", located.folder},
            {"source", installedFrom(located.folder)},
            {"exercises", exercises},
            {"problems", jsonArrayOf(located.problems, packProblemJson)}};
}

QStringList listedPackLines(const LocatedPack& located, ProgressByExercise& progress) {
    const Pack& pack = located.pack;
    QStringList lines{QString("%1: %2 (%3)").arg(pack.name, pack.title, nameOf(located.origin))};
    if (const QString source = installedFrom(located.folder); !source.isEmpty())
        lines << "  " + Tr::tr("From %1").arg(source);
    if (!located.problems.empty())
        return lines << "  " + Tr::tr("It cannot be played: %1").arg(describe(located.problems.front()));
    std::vector<QStringList> rows;
    for (const Exercise* exercise : pack.exercises())
        rows.push_back({pack.idOf(*exercise), kindName(exercise->kind), exercise->title,
                        textFor(puzzleStatus(*exercise, progress[pack.idOf(*exercise)]),
                                {{PuzzleStatus::Unsolved, QString()},
                                 {PuzzleStatus::Solved, Tr::tr("solved")},
                                 {PuzzleStatus::Answered, Tr::tr("answered")},
                                 {PuzzleStatus::Changed, Tr::tr("changed since you solved it")}})});
    return lines << tableLines(rows, "  ");
}

ExitStatus listPacks(const CliCall& call) {
    const std::vector<LocatedPack> packs = call.services.packs.list();
    try {
        for (const LocatedPack& located : packs)
            if (located.problems.empty())
                judgeChangedPuzzles(located.pack, call.services.progress, call.services.worker);
    } catch (const EngineError& error) {
        warn(Tr::tr("Your attempts at the puzzles that changed could not be judged again. %1").arg(error.message()));
    }
    ProgressByExercise progress = call.services.progress.summaries();
    QJsonArray all;
    QStringList lines;
    for (const LocatedPack& pack : packs) {
        all << listedPackJson(pack, progress);
        lines << listedPackLines(pack, progress);
    }
    return call.reply({{"packs", all}}, all.isEmpty() ? QStringList{Tr::tr("There are no packs yet.")} : lines);
}

} // namespace

void addPackCommands(CliCommand program) {
    CliCommand pack = program.group("pack", Tr::tr("Write, check, hand out and install packs of exercises"));
    const auto wanted = std::make_shared<PackArguments>();
    const QString newFolder = Tr::tr("A new or empty folder, which gives the pack its name");
    pack.add("new", Tr::tr("Write a small pack to start from"), writeStarterPack, wanted)
        .required("DIR", "DIR", newFolder, wanted->folder);
    pack.add("check", Tr::tr("Prove that a pack can be played"), checkPackIn, wanted)
        .required("DIR", "DIR", Tr::tr("The pack's folder, or an installed pack's name"), wanted->folder)
        .runsJava();
    addPackEditionCommands(pack);
    pack.add("import", Tr::tr("Make a pack from Code Defenders puzzles"), importPuzzles, wanted)
        .required("SOURCE", "PATH", Tr::tr("A puzzle, a chapter or a course, as a folder or a zip"), wanted->source)
        .required("DIR", "DIR", newFolder, wanted->folder);
    addPackInstallCommands(pack);
    pack.add("list", Tr::tr("List the built-in and installed packs with their exercises"), listPacks)
        .usesProfile()
        .runsJava();
    addPackHistoryCommands(pack);
}

} // namespace duel
