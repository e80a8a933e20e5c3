#include "ui/board/draft_saver.h"

namespace duel {

DraftSaver::DraftSaver(JobQueue& disk, Store store, std::map<PlayerId, Drafts> stored)
    : store_(std::move(store)), drafts_(std::move(stored)), saving_(disk) {}

DraftSaver::~DraftSaver() {
    if (pause_.isActive())
        save();
}

void DraftSaver::set(PlayerId player, const QString& editor, const QString& text) {
    QString& kept = drafts_[player][editor];
    if (kept == text)
        return;
    kept = text;
    unsaved_[{player, editor}] = text;
    // Not restarted, so that steady typing is saved too.
    if (!pause_.isActive())
        pause_.start();
}

void DraftSaver::removeFor(const Move& move) {
    const Request& request = move.request;
    if (request.kind == MoveKind::Attack) {
        set(request.player, draft::mutant, {});
        set(request.player, draft::witness, {});
    } else if (request.kind == MoveKind::Defend) {
        set(request.player, draft::test, {});
    } else if (request.kind == MoveKind::Prove || request.kind == MoveKind::Accept) {
        for (const auto& [player, drafts] : drafts_)
            set(player, draft::proof(request.mutant.value()), {});
    }
    if (pause_.isActive())
        save();
}

void DraftSaver::save() {
    pause_.stop();
    const auto write = [store = store_, changes = unsaved_] {
        for (const auto& [key, text] : changes)
            store(key.first, key.second, text);
        return changes;
    };
    const auto written = [this](const Changes& changes) {
        for (const auto& [key, text] : changes)
            if (unsaved_[key] == text)
                unsaved_.erase(key);
        if (unsaved_.empty())
            emit saved();
    };
    saving_.start(write, written, [this](const Failure& failure) { emit failed(failure); });
}

} // namespace duel
