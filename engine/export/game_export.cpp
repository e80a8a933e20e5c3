#include "engine/export/game_export.h"

#include "engine/base/new_folder.h"
#include "engine/base/tr.h"
#include "engine/export/project_files.h"
#include "engine/game/game.h"
#include "engine/game/view.h"
#include "engine/game/wording.h"
#include "engine/git/repository.h"

namespace duel {
namespace {

QString commitMessage(const GameState& after) {
    QStringList lines{describeMove(after, after.moves.size() - 1), {}};
    for (const LedgerLine& line : after.moves.back().ledger)
        lines << describe(line);
    lines << describeScore(after.score);
    return lines.join('\n');
}

/// Returns how many texts were left out.
int writeHistory(const GameState& state, const QString& folder) {
    // Every source comes from this view. The fold below gives only the score and the sentences after each move.
    const GameView view = viewOf(state, std::nullopt);
    const QString program = "Mutant Duel";
    GitRepository git = GitRepository::create(folder, GitRepository::Shape::WithFiles);
    Game game(state.setup());
    int leftOut = 0;
    const auto put = [&](const std::vector<SourceFile>& files) {
        for (const SourceFile& file : files) {
            if (file.text.isEmpty())
                ++leftOut;
            else
                git.put(file.path, file.text.toUtf8());
        }
        const SourceFile readme = readmeFile(game.state(), leftOut);
        git.put(readme.path, readme.text.toUtf8());
    };
    put(startingFiles(view));
    git.commit(Tr::tr("Start a duel on %1").arg(view.subject.name), program);

    for (const Move& move : view.moves) {
        game.apply(move);
        put(filesOfLastMove(game.state(), view));
        git.commit(commitMessage(game.state()),
                   view.has(move.request.player) ? playerName(view.player(move.request.player)) : program);
    }
    git.checkOut();
    return leftOut;
}

} // namespace

Exported exportGame(const GameState& state, const QString& folder) {
    int leftOut = 0;
    const QString path = fillNewFolder(folder, [&](const QString& hidden) { leftOut = writeHistory(state, hidden); });
    return {path, static_cast<int>(state.moves.size()) + 1, leftOut};
}

QString describeLeftOut(int count) {
    return Tr::tr("The game is still running, so this export leaves out %n hidden source(s). Export it again when it "
                  "is over to get everything.",
                  nullptr, count);
}

} // namespace duel
