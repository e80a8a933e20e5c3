#pragma once

#include "engine/game/move.h"
#include "ui/jobs/timers.h"
#include "ui/services/services.h"

namespace duel {

/// The names under which the editors' drafts are kept.
namespace draft {
inline const QString test = "test";
inline const QString mutant = "mutant";
inline const QString witness = "witness";
inline QString proof(MutantId id) {
    return "proof/" + QString::number(number(id));
}
} // namespace draft

/// The unsent texts of a game's players. It saves them shortly after each change, and when it is
/// destroyed.
class DraftSaver : public QObject {
    Q_OBJECT

public:
    /// It is called on the queue's thread, and must own what it uses.
    using Store = std::function<void(PlayerId player, const QString& editor, const QString& text)>;

    DraftSaver(JobQueue& disk, Store store, std::map<PlayerId, Drafts> stored);
    ~DraftSaver() override;

    const Drafts& of(PlayerId player) { return drafts_[player]; }
    /// An empty text removes the draft.
    void set(PlayerId player, const QString& editor, const QString& text);
    /// Removes the drafts that a move has used up.
    void removeFor(const Move& move);
    /// Saves now. What could not be saved is tried again with the next change.
    void save();

signals:
    /// Nothing is left unsaved.
    void saved();
    void failed(const duel::Failure& failure);

private:
    using Changes = std::map<std::pair<PlayerId, QString>, QString>;

    Store store_;
    std::map<PlayerId, Drafts> drafts_;
    Changes unsaved_;
    Delay pause_{Millis(600), [this] { save(); }};
    Job saving_;
};

} // namespace duel
