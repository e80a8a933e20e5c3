#include "app/pack/commands.h"

#include "engine/base/tr.h"
#include "engine/packs/sharing/pack_installer.h"

#include <QJsonArray>

namespace duel {
namespace {

using ProgressByExercise = std::map<QString, ProgressSummary>;

QJsonObject listedPackJson(const LocatedPack& located, ProgressByExercise& progress) {
    const Pack& pack = located.pack;
    QJsonArray exercises;
    for (const Exercise* exercise : pack.exercises()) {
        const ProgressSummary& summary = progress[pack.idOf(*exercise)];
        QJsonObject json = exerciseJson(*exercise);
        json["solved"] = summary.solved;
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
            {"problems", packProblemsJson(located.problems)}};
}

void printListedPack(const LocatedPack& located, ProgressByExercise& progress) {
    const Pack& pack = located.pack;
    print(QString("%1: %2 (%3)").arg(pack.name, pack.title, nameOf(located.origin)));
    if (const QString source = installedFrom(located.folder); !source.isEmpty())
        print("  " + Tr::tr("From %1").arg(source));
    if (!located.problems.empty())
        return print("  " + Tr::tr("It cannot be played: %1").arg(describe(located.problems.front())));
    std::vector<QStringList> rows;
    for (const Exercise* exercise : pack.exercises())
        rows.push_back({pack.idOf(*exercise), kindName(exercise->kind), exercise->title,
                        progress[pack.idOf(*exercise)].solved ? Tr::tr("solved") : QString()});
    printTable(rows, "  ");
}

ExitStatus listPacks(Services& services, const Invocation& call) {
    const std::vector<LocatedPack> packs = services.packs.list();
    ProgressByExercise progress = services.progress.summaries();
    QJsonArray all;
    for (const LocatedPack& pack : packs) {
        if (call.json)
            all << listedPackJson(pack, progress);
        else
            printListedPack(pack, progress);
    }
    if (call.json)
        printJson({{"packs", all}});
    else if (packs.empty())
        print(Tr::tr("There are no packs yet."));
    return ExitStatus::Done;
}

} // namespace

void addPackList(CliCommand pack) {
    pack.add("list", Tr::tr("List the built-in and installed packs with their exercises"), listPacks).usesProfile();
}

} // namespace duel
