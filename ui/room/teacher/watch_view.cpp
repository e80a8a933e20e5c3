#include "ui/room/teacher/watch_view.h"

#include "engine/base/tr.h"
#include "engine/game/wording.h"
#include "ui/board/mutant_badges.h"
#include "ui/board/sources.h"
#include "ui/editor/find_bar.h"

namespace duel {

WatchView::WatchView(const GameView& view)
    : editor_(new ClassEditor(Tr::tr("Class under test"), CodeEditor::Access::Read, view.subject.source)),
      reading_(new ReadingPane(new Card(Tr::tr("Class under test"), withFindBar(editor_)))), lastMove_(makeLabel({})) {
    const auto titleOf = [this](const auto& piece) {
        return piece.given ? summaryOf(piece) : summaryOf(piece) + " · " + playerName(view_.player(piece.player));
    };
    lists_ = new MutantAndTestLists(
        [=, this](const Mutant& mutant) {
            return RowActions{{"view-diff", Tr::tr("View Diff"),
                               [=, this] { reading_->read(titleOf(mutant), makeMutantView(view_, mutant)); }}};
        },
        [=, this](const Test& test) {
            return RowActions{{"view-test", Tr::tr("View Test"), [=, this] {
                                   reading_->read(titleOf(test), makeSourceView(titleOf(test), test.source));
                               }}};
        },
        this);
    lastMove_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(makeColumn(
        {lastMove_,
         {makeRow({{reading_, 1}, {makeColumn({{lists_->makeMutantsCard(), 1}, {lists_->makeTestsCard(), 1}}), 1}}),
          1}},
        8, {10, 8, 10, 6}));
    editor_->startAtCode();
    setFocusProxy(editor_);
    showGame(view);
}

void WatchView::showGame(const GameView& view) {
    view_ = view;
    editor_->setNotes(lineNotesOf(view_));
    lists_->setGame(view_);
    lastMove_->setText(view_.moves.empty() ? QString() : describeMove(view_, moves() - 1).simplified());
}

} // namespace duel
