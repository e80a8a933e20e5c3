#include "engine/export/game_export.h"

#include "engine/base/error.h"
#include "engine/base/tr.h"
#include "engine/export/git_writer.h"
#include "engine/export/project_files.h"
#include "engine/game/game.h"
#include "engine/game/view.h"
#include "engine/game/wording.h"

#include <QDir>
#include <QTemporaryDir>

namespace duel {
namespace {

constexpr QDir::Filters everyEntry = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

QString commitMessage(const GameState& after) {
    QStringList lines{describeMove(after, after.moves.size() - 1), {}};
    for (const LedgerLine& line : after.moves.back().ledger)
        lines << describe(line);
    lines << describeScore(after.score);
    return lines.join('\n');
}

/// Returns how many texts were left out.
int writeHistory(const GameState& view, const QString& folder) {
    const QString program = "Mutant Duel";
    GitWriter git(folder);
    Game game(view.setup);
    int leftOut = 0;
    const auto put = [&](const std::vector<SourceFile>& files) {
        for (const SourceFile& file : files) {
            if (file.text.isEmpty())
                ++leftOut;
            else
                git.put(file);
        }
        git.put(readmeFile(game.state(), leftOut));
    };
    put(startingFiles(game.state()));
    git.commit(program, Tr::tr("Start a duel on %1").arg(view.setup.subject.name));

    for (const Move& move : view.moves) {
        game.apply(move);
        put(filesOfLastMove(game.state()));
        git.commit(move.request.kind == MoveKind::TimeUp ? program : playerName(move.player, move.side),
                   commitMessage(game.state()));
    }
    git.checkOut();
    return leftOut;
}

/// A folder that exists is filled rather than replaced: it may be a link, a mount or somebody's working folder.
bool moveIntoPlace(const QDir& finished, const QDir& target) {
    if (!target.exists())
        return target.mkpath(QFileInfo(target.path()).path()) && QDir().rename(finished.path(), target.path());
    QStringList moved;
    for (const QString& entry : finished.entryList(everyEntry)) {
        if (!QDir().rename(finished.filePath(entry), target.filePath(entry))) {
            for (const QString& back : moved)
                QDir().rename(target.filePath(back), finished.filePath(back));
            return false;
        }
        moved << entry;
    }
    return true;
}

} // namespace

Exported exportGame(const GameState& state, const QString& folder) {
    if (folder.isEmpty())
        throw InputError(Tr::tr("Name a new or empty folder for the export."));
    const QDir target(QDir::cleanPath(QDir(folder).absolutePath()));
    if (QFileInfo::exists(target.path()) && !(target.exists() && target.isEmpty(everyEntry)))
        throw InputError(Tr::tr("%1 exists and is not an empty folder. Export to a new or empty one.").arg(folder));

    // The work is done on the target's own disk, so that renaming finishes it.
    QString nearest = target.path();
    while (!QFileInfo::exists(nearest))
        nearest = QFileInfo(nearest).path();
    const QTemporaryDir staging(nearest + "/.mutant-duel-XXXXXX");
    if (!staging.isValid())
        throw InputError(
            Tr::tr("Nothing can be written in %1 (%2). Export to another folder.").arg(nearest, staging.errorString()));

    const QString finished = staging.filePath("export");
    const int leftOut = writeHistory(viewOf(state, std::nullopt), finished);
    if (!moveIntoPlace(finished, target))
        throw InputError(Tr::tr("The export could not be moved to %1. Export to another folder.").arg(folder));
    return {target.path(), static_cast<int>(state.moves.size()) + 1, leftOut};
}

QString describeLeftOut(int count) {
    return Tr::tr("The game is still running, so this export leaves out %n hidden source(s). Export it again when it "
                  "is over to get everything.",
                  nullptr, count);
}

} // namespace duel
