#include "engine/room/browser/screen.h"

#include "engine/base/language.h"
#include "engine/base/tr.h"
#include "engine/board/actions.h"
#include "engine/game/attempt.h"
#include "engine/game/wording.h"
#include "engine/java/file_head.h"
#include "engine/room/browser/answers.h"

#include <span>

namespace duel {
namespace {

template <typename Function>
QJsonObject bySide(Function valueOf) {
    return {{nameOf(Side::Attacker), valueOf(Side::Attacker)}, {nameOf(Side::Defender), valueOf(Side::Defender)}};
}

/// Each test changes the points of many mutants, and in a melee most players then get the same rows.
QJsonObject mutantRow(const Mutant& mutant, const GameView& view) {
    using Actions = std::vector<MutantAction>;
    using Facts = std::tuple<Mutant, QString, Actions, Actions>;
    thread_local std::map<std::pair<QString, MutantId>, std::pair<Facts, QJsonObject>> lastRows;
    const QString remark = ownerRemark(mutant, view);
    const Actions attacking = actionsOn(mutant, view, Side::Attacker);
    const Actions defending = actionsOn(mutant, view, Side::Defender);
    const auto facts = std::tie(mutant, remark, attacking, defending);
    auto& [known, row] = lastRows[{currentLanguage(), mutant.id}];
    if (known == facts)
        return row;
    known = facts;
    return row = {
               {"id", number(mutant.id)},
               {"state", nameOf(mutant.state)},
               {"isLive", mutant.isLive()},
               {"lines", toJson(mutant.lines)},
               {"summary", summaryOf(mutant)},
               {"cells", toJson(cellsOf(mutant, remark))},
               {"actions", bySide([&](Side side) { return toJson(side == Side::Attacker ? attacking : defending); })}};
}

QJsonObject testRow(const Test& test) {
    return {{"id", number(test.id)},
            {"lines", toJson(test.lines)},
            {"summary", summaryOf(test)},
            {"cells", toJson(cellsOf(test))},
            {"canView", !test.source.isEmpty()}};
}

/// What never changes on a board.
QJsonObject boardPart(const QString& board, const GameView& view) {
    const Options& options = view.options;
    const Lines editable = editableLinesOf(options);
    const AssignmentView& assignment = view.assignment;
    QJsonObject captions;
    for (int action = 0; const QString& name : namesOf<MutantAction>())
        captions[name] = captionOf(static_cast<MutantAction>(action++));
    return {{"id", board},
            {"captions", captions},
            {"source", view.subject.source},
            {"codeStart", codeStartOf(view.subject.source)},
            {"helpers", toJson(view.subject.helpers)},
            {"freshTest", toJson(testTemplate(view.subject, options.testLimits))},
            {"side", nameOf(view.side())},
            {"hasBothSides", options.mode == Mode::Melee},
            {"isPuzzle", isPuzzle(options.mode)},
            {"hasTask", !assignment.title.isEmpty()},
            {"claim", options.mode == Mode::EquivalencePuzzle ? QJsonValue(1) : QJsonValue()},
            {"needsWitness", options.witnessRequired},
            {"editableLines", toJson(editable)},
            {"editOnly", editable.empty() ? QString() : Tr::tr("Edit only %1").arg(linesText(editable))},
            {"ruleLevel", Tr::tr("Rule level: %1").arg(ruleLevelName(options.rules))},
            {"advice", bySide([&](Side side) { return toJson(adviceFor(view, side, std::nullopt)); })}};
}

QJsonObject standingPart(const GameView& view) {
    const bool isTeams = view.options.mode == Mode::Teams;
    const auto team = [&](Side side) {
        return QJsonObject{{"names", labelOf(view, side)}, {"points", Score(view.score).of(side)}};
    };
    return {{"isOver", view.isOver()},
            {"title", titleOf(view)},
            {"verdict", puzzlesVerdict(view)},
            {"goal", isPuzzle(view.options.mode) && !view.isOver() ? goalOf(view) : QString()},
            {"deadline", toJson(view.deadline)},
            {"mutantsTitle", mutantsTitle(view)},
            {"testsTitle", testsTitle(view)},
            {"claims", toJson(isRoomGame(view.options.mode) ? claimsToAnswer(view) : std::vector<MutantId>())},
            {"teams", isTeams ? bySide(team) : QJsonValue()}};
}

} // namespace

void BrowserScreen::setPart(const QString& name, const QJsonValue& value) {
    if (std::exchange(parts_[name], value) != value)
        changes_.parts[name] = value;
}

void BrowserScreen::show(const QString& board, GameView view) {
    view_ = std::move(view);
    tally_ = {};
    parts_.clear();
    changes_ = {};
    setPart("board", boardPart(board, *view_));
    for (const Mutant& mutant : view_->mutants)
        changes_.mutants.emplace_back(mutantRow(mutant, *view_));
    for (const Test& test : view_->tests)
        changes_.tests.emplace_back(testRow(test));
    noteMoves(0);
}

void BrowserScreen::apply(const ViewChange& change) {
    GameView& view = view_.value();
    const std::size_t known = view.moves.size();
    view.apply(change);
    for (const Mutant& mutant : change.mutants)
        changes_.mutants.emplace_back(mutantRow(mutant, view));
    // Who answers a claim depends on who is away.
    for (const MutantId claim : change.players.empty() ? std::vector<MutantId>() : view.openClaims())
        changes_.mutants.emplace_back(mutantRow(view.mutant(claim), view));
    for (const Test& test : change.tests)
        changes_.tests.emplace_back(testRow(test));
    for (std::size_t index = known; index < view.moves.size(); ++index)
        if (const QString news = newsIn(view, view.moves[index]); !news.isEmpty())
            changes_.news = news;
    noteMoves(change.firstMove);
}

void BrowserScreen::noteMoves(std::size_t first) {
    GameView& view = view_.value();
    tally_.catchUp(view);
    setPart("standing", standingPart(view));
    if (isPuzzle(view.options.mode))
        return setTask();
    setPart("players", toJson(scoreboardOf(view, tally_)));
    // A melee has a million verdicts and points, which the host cannot keep once for each player.
    for (Move& move : std::span(view.moves).subspan(first)) {
        if (move.request.player == view.viewer)
            continue;
        move.ledger = std::vector<LedgerLine>();
        std::erase_if(move.findings.verdicts, [](const Verdict& each) { return !kills(each.outcome); });
        move.findings.verdicts.shrink_to_fit();
    }
}

void BrowserScreen::setStatus(const message::Status& status) {
    // The board of another puzzle comes later.
    const bool isSamePuzzle = std::exchange(status_, status).exercise == status.exercise;
    if (isSamePuzzle && view_ && isPuzzle(view_->options.mode))
        setTask();
}

void BrowserScreen::setTask() {
    const AssignmentView& assignment = view_->assignment;
    setPart("task", taskAnswer({assignment.task, status_.hints, view_->isOver() ? 0 : status_.hintsLeft,
                                assignment.explanation, status_.images}));
}

std::optional<message::Screen> BrowserScreen::takeChanges() {
    if (changes_.parts.empty() && changes_.mutants.empty() && changes_.tests.empty())
        return std::nullopt;
    return std::exchange(changes_, {});
}

} // namespace duel
