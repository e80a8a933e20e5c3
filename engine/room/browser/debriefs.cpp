#include "engine/room/browser/debriefs.h"

#include "engine/base/language.h"
#include "engine/base/log.h"
#include "engine/base/tr.h"
#include "engine/debrief/debrief_html.h"

namespace duel {

QJsonObject Debriefs::answer(HostedGame& game, int known) {
    const auto told = [](int edition, const QString& page, const QString& note, bool isFinal) {
        return QJsonObject{{"edition", edition}, {"page", page}, {"note", note}, {"isFinal", isFinal}};
    };
    if (game.match->read([](const GameState& now) { return now.moves.size(); }) > maxMovesOfABrowsersDebrief)
        return told(0, {},
                    Tr::tr("This game is too long for a debrief here. The board and the timeline show all of it."),
                    true);
    std::shared_ptr<Entry>& entry = entries_[&game];
    if (!entry)
        entry = std::make_shared<Entry>(Entry{{game.match->state()}});
    const GameReview& review = entry->review;
    const bool isTooLarge = review.game.mutants.size() * review.game.tests.size() > maxCellsOfABrowsersMatrix;
    if (room_.state().phase == RoomPhase::Ended && !isTooLarge && !std::exchange(entry->isBegun, true))
        begin(game, entry);

    const int edition = review.isComplete() ? 2 : 1;
    QString& page = entry->pages[{currentLanguage(), edition}];
    if (page.isEmpty())
        page = debriefHtml(edition == 2 ? review : GameReview{review.game}).toString();
    const QString note = edition == 2       ? QString()
                         : isTooLarge       ? Tr::tr("This game is too large for a kill matrix here.")
                         : entry->hasFailed ? Tr::tr("The host could not run the game again. Tell your teacher.")
                                            : Tr::tr("The host is working out the kill matrix and the survivors: %1%")
                                                  .arg(100 * review.stepsDone() / review.stepsInAll());
    return told(edition, edition == known ? QString() : page, note, edition == 2 || isTooLarge || entry->hasFailed);
}

void Debriefs::begin(HostedGame& game, const std::shared_ptr<Entry>& entry) {
    HostedGames& games = room_.games();
    const auto review = [&games, entry, state = entry->review.game,
                         steps = entry->review.stepsInAll()](Worker& worker, const std::stop_token& stop) {
        try {
            Debrief debrief(state, worker);
            for (int done = 0; done < steps; ++done)
                games.post([entry, step = debrief.next(stop)] { step(entry->review); });
        } catch (const Cancelled&) {
            // The room is closing.
        } catch (const std::exception& error) {
            games.post([&games, entry, cause = QString::fromUtf8(error.what())] {
                qCWarning(logGame).noquote() << (games.problem = cause);
                entry->hasFailed = true;
            });
        }
    };
    // It is no seat's work, so it takes a number that no seat has.
    games.pool().add({-number(game.match->id()), &game, true, review});
}

} // namespace duel
