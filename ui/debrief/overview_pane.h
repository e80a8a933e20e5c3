#pragma once

#include "ui/debrief/reviewer.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/widgets.h"

#include <QListWidget>

namespace duel {

/// Where the overview's cards, rows and buttons lead.
struct OverviewLinks {
    std::function<void(MutantId)> mutant;
    std::function<void(TestId)> test;
    std::function<void(std::size_t moves)> moment;
    std::function<void()> matrix;
    std::function<void(const Setup&)> newGame;
};

/// A finished game at a glance: the score chart, the survivors and the highlights.
class OverviewPane : public QWidget {
public:
    /// The explanation is the teacher's, or null.
    OverviewPane(const Reviewer& reviewer, OverviewLinks links, QWidget* explanation);

private:
    QWidget* makeSurvivors();
    void addHighlights();
    void showFindings();

    const GameReview& review_;
    OverviewLinks links_;
    std::vector<MutantId> survivors_;
    WithPlaceholder<QListWidget>* list_;
    QPushButton* playSurvivors_;
    QBoxLayout* highlights_;
    bool showsSuite_ = false;
};

} // namespace duel
