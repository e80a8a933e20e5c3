#include "ui/board/mutant_badges.h"

#include "engine/base/tr.h"
#include "ui/board/move_texts.h"
#include "ui/theme/icons.h"

namespace duel {

Badge badgeOf(MutantState state) {
    const auto badge = [](const QString& icon, const QColor& colour) {
        return Badge{colouredIcon(icon, colour), colour};
    };
    switch (state) {
    case MutantState::Alive:
        return badge("bug", theme().attacker);
    case MutantState::Claimed:
        return badge("claimed", theme().warning);
    case MutantState::Equivalent:
        return badge("equivalent", theme().defender);
    case MutantState::Killed:
    case MutantState::Proved:
        break;
    }
    return badge("killed", theme().muted);
}

LineNotes lineNotesOf(const GameRecord& view) {
    std::map<int, QStringList> tests;
    for (const Test& test : view.tests)
        for (const int line : test.lines)
            tests[line] << QString::number(number(test.id));
    std::map<int, std::map<MutantState, int>> counts;
    std::map<int, QStringList> sentences;
    for (const Mutant& mutant : view.mutants) {
        for (const int line : mutant.lines) {
            ++counts[line][mutant.state == MutantState::Proved ? MutantState::Killed : mutant.state];
            sentences[line] << summaryOf(mutant);
        }
    }

    LineNotes notes;
    for (const auto& [line, numbers] : tests) {
        const auto count = static_cast<int>(numbers.size());
        notes[line].depth = std::min(count, Theme::coverageDepths);
        sentences[line].prepend(Tr::tr("Reached by test(s) %1", nullptr, count).arg(numbers.join(", ")));
    }
    for (const auto& [line, states] : counts) {
        for (const auto& [state, count] : states) {
            notes[line].badges.push_back(badgeOf(state));
            notes[line].badges.back().count = count;
        }
    }
    for (const auto& [line, text] : sentences)
        notes[line].tooltip = text.join('\n');
    return notes;
}

} // namespace duel
