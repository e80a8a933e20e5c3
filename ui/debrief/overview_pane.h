#pragma once

#include "ui/debrief/reviewer.h"

#include <QWidget>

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
/// The explanation is the teacher's, or null.
QWidget* makeOverviewPane(const Reviewer& reviewer, const OverviewLinks& links, QWidget* explanation);

} // namespace duel
