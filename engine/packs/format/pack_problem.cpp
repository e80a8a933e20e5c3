#include "engine/packs/format/pack_problem.h"

#include <QStringList>

namespace duel {

QString describe(const PackProblem& problem) {
    return problem.file + ':' + QString::number(problem.line) + ": " + problem.message;
}

QString describe(const PackProblems& problems) {
    QStringList lines;
    for (const PackProblem& problem : problems)
        lines << describe(problem);
    return lines.join('\n');
}

} // namespace duel
