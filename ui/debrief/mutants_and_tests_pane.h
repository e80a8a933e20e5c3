#pragma once

#include "ui/board/panels.h"
#include "ui/debrief/reviewer.h"

namespace duel {

/// Every mutant and test of a finished game, revealed one at a time.
class MutantsAndTestsPane : public QWidget {
public:
    explicit MutantsAndTestsPane(const Reviewer& reviewer);

    void select(MutantId mutant);
    void select(TestId test);

private:
    void showFindings();
    void showMutant(MutantId mutant);
    void showTest(const Test& test);
    void showDetail(const QString& title, QWidget* content);
    /// Grows as the review learns about the mutant.
    int factsOn(MutantId mutant) const;

    const GameReview& review_;
    MutantAndTestLists* lists_;
    QBoxLayout* place_;
    Card* card_;
    QWidget* detail_ = nullptr;
    std::optional<MutantId> shown_;
    int shownFacts_ = 0;
    std::map<MutantId, QString> remarks_;
};

} // namespace duel
