#include "app/pack/commands.h"

#include "app/pack/sharing.h"
#include "engine/base/tr.h"

#include <QJsonArray>

namespace duel {

void addPackCommands(CliCommand program) {
    const CliCommand pack = program.group("pack", Tr::tr("Write, check, hand out and install packs of exercises"));
    addPackNew(pack);
    addPackCheck(pack);
    addPackEditionCommands(pack);
    addPackInstallCommands(pack);
    addPackList(pack);
    addPackHistoryCommands(pack);
}

QJsonObject exerciseJson(const Exercise& exercise) {
    return {{"name", exercise.name}, {"title", exercise.title}, {"kind", nameOf(exercise.kind)}};
}

QJsonArray packProblemsJson(const PackProblems& problems) {
    QJsonArray all;
    for (const PackProblem& problem : problems) {
        QJsonObject json{{"file", problem.file}, {"line", problem.line}, {"message", problem.message}};
        if (!problem.exercise.isEmpty())
            json["exercise"] = problem.exercise;
        all << json;
    }
    return all;
}

} // namespace duel
