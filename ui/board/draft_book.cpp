#include "ui/board/draft_book.h"

namespace duel {

DraftBook::DraftBook(JobQueue& disk, Store store, std::map<Side, Drafts> stored)
    : store_(std::move(store)), drafts_(std::move(stored)), saving_(disk) {
    pause_.setSingleShot(true);
    pause_.setInterval(600);
    connect(&pause_, &QTimer::timeout, this, &DraftBook::save);
}

DraftBook::~DraftBook() {
    if (pause_.isActive())
        save();
}

void DraftBook::set(Side side, const QString& editor, const QString& text) {
    QString& kept = drafts_[side][editor];
    if (kept == text)
        return;
    kept = text;
    unsaved_[{side, editor}] = text;
    // Not restarted, so that steady typing is saved too.
    if (!pause_.isActive())
        pause_.start();
}

void DraftBook::removeFor(const Move& move) {
    const Request& request = move.request;
    if (request.kind == MoveKind::Attack) {
        set(Side::Attacker, draft::mutant, {});
        set(Side::Attacker, draft::witness, {});
    } else if (request.kind == MoveKind::Defend) {
        set(Side::Defender, draft::test, {});
    } else if (request.kind == MoveKind::Prove || request.kind == MoveKind::Accept) {
        set(Side::Attacker, draft::proof(request.mutant.value()), {});
    }
    if (pause_.isActive())
        save();
}

void DraftBook::save() {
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
