#include "app/game/json.h"

#include "engine/game/wording.h"

#include <QJsonArray>

namespace duel {
namespace {

template <typename Item>
QJsonArray numbersJson(const std::vector<Item>& items) {
    QJsonArray array;
    for (const Item item : items)
        array << number(item);
    return array;
}

template <typename Enum>
QJsonValue nameOrNull(std::optional<Enum> value) {
    return value ? QJsonValue(nameOf(*value)) : QJsonValue();
}

QJsonValue secondsOrNull(std::optional<Millis> time) {
    return time ? QJsonValue(std::chrono::duration<double>(*time).count()) : QJsonValue();
}

QJsonObject scoreJson(Score score) {
    return {{"attacker", score.attacker}, {"defender", score.defender}};
}

QJsonArray ledgerJson(const Move& move) {
    QJsonArray sentences;
    for (const LedgerLine& line : move.ledger)
        sentences << describe(line);
    return sentences;
}

QJsonObject optionsJson(const Options& options) {
    QJsonArray libraries;
    for (const Library library : options.testLimits.libraries)
        libraries << nameOf(library);
    return {{"rules", nameOf(options.rules)},
            {"view", nameOf(options.visibility)},
            {"rounds", options.mode == Mode::Practice ? QJsonValue() : options.rounds},
            {"seconds", secondsOrNull(options.timeLimit)},
            {"witness", options.witnessRequired},
            {"assertions", options.testLimits.assertions},
            {"calls", options.testLimits.calls},
            {"libraries", libraries},
            {"attackers", QJsonArray::fromStringList(options.attackers)},
            {"defenders", QJsonArray::fromStringList(options.defenders)},
            {"opponent", computerSide(options.mode) ? nameOf(options.opponent) : QJsonValue()},
            {"hints", options.allowsHints()},
            {"seed", qint64(options.seed)}};
}

QJsonObject standingJson(const GameSummary& game) {
    return {{"game", number(game.id)},
            {"class", game.className},
            {"exercise", game.exercise.isEmpty() ? QJsonValue() : game.exercise},
            {"mode", nameOf(game.options.mode)},
            {"options", optionsJson(game.options)},
            {"state", game.phase == Phase::Over ? "over" : "running"},
            {"phase", nameOf(game.phase)},
            {"round", game.round},
            {"turn", nameOrNull(game.turn)},
            {"score", scoreJson(game.score)}};
}

/// A side without named players has the same name in every language.
QString playerInJson(const QString& player, Side side) {
    return !player.isEmpty() ? player : QString(side == Side::Attacker ? "Attacker" : "Defender");
}

QJsonObject mutantJson(const Mutant& mutant, bool withSources) {
    QJsonObject json{{"id", number(mutant.id)},
                     {"player", mutant.given ? QJsonValue() : playerInJson(mutant.player, Side::Attacker)},
                     {"given", mutant.given},
                     {"lines", numbersJson(mutant.lines)},
                     {"points", mutant.points},
                     {"state", nameOf(mutant.state)}};
    if (mutant.killer)
        json["killer"] = number(*mutant.killer);
    if (withSources)
        json["source"] = mutant.source;
    if (withSources && !mutant.witness.isEmpty())
        json["witness"] = mutant.witness;
    if (withSources && !mutant.proof.isEmpty())
        json["proof"] = mutant.proof;
    return json;
}

QJsonObject testJson(const Test& test, bool withSources) {
    QJsonObject json{
        {"id", number(test.id)}, {"player", test.given ? QJsonValue() : playerInJson(test.player, Side::Defender)},
        {"given", test.given},   {"lines", numbersJson(test.lines)},
        {"points", test.points}, {"killed", numbersJson(test.kills)}};
    if (withSources)
        json["source"] = test.source;
    return json;
}

QJsonObject answerJson(bool accepted, const QString& message, const GameState& state) {
    return {{"accepted", accepted},
            {"message", message},
            {"phase", nameOf(state.phase)},
            {"turn", nameOrNull(state.turn())}};
}

} // namespace

QJsonObject summaryJson(const GameSummary& game) {
    QJsonObject json = standingJson(game);
    json["name"] = game.name.isEmpty() ? QJsonValue() : game.name;
    json["lastPlayed"] = game.lastPlayed.toUTC().toString(Qt::ISODate);
    return json;
}

QJsonObject gameJson(GameId id, const GameState& view, Millis clock) {
    QJsonArray mutants;
    for (const Mutant& mutant : view.mutants) {
        QJsonObject json = mutantJson(mutant, view.isOver());
        json["hints"] = view.hintsOn(mutant.id, Side::Attacker).size() + view.hintsOn(mutant.id, Side::Defender).size();
        mutants << json;
    }
    QJsonArray tests;
    for (const Test& test : view.tests)
        tests << testJson(test, view.isOver());
    QJsonArray moves;
    for (std::size_t index = 0; index < view.moves.size(); ++index) {
        const Move& move = view.moves[index];
        moves << QJsonObject{{"move", nameOf(move.request.kind)},
                             {"side", nameOf(move.side)},
                             {"message", describeMove(view, index)},
                             {"ledger", ledgerJson(move)}};
    }

    QJsonObject json = standingJson({id,
                                     view.setup.subject.name,
                                     view.setup.options,
                                     view.score,
                                     view.phase,
                                     view.round,
                                     view.turn(),
                                     {},
                                     view.setup.assignment.exercise});
    if (const Assignment& assignment = view.setup.assignment; !assignment.exercise.isEmpty()) {
        json["title"] = assignment.title;
        json["task"] = assignment.task;
        if (view.isOver())
            json["explanation"] = assignment.explanation;
    }
    json["mutants"] = mutants;
    json["tests"] = tests;
    json["moves"] = moves;
    json["clock"] = secondsOrNull(clock);
    json["deadline"] = secondsOrNull(view.deadline);
    json["ending"] = nameOrNull(view.ending);
    json["winner"] = nameOrNull(view.winner);
    return json;
}

QJsonObject acceptedJson(const Move& move, const GameState& after) {
    QJsonObject json = answerJson(true, describeMove(after, after.moves.size() - 1), after);
    if (move.request.mutant)
        json["mutant"] = number(*move.request.mutant);
    if (move.request.kind == MoveKind::Defend)
        json["test"] = number(after.tests.back().id);
    if (move.request.kind == MoveKind::Hint)
        json["hint"] = move.request.source;
    json["killed"] = numbersJson(killedBy(move));
    json["score"] = scoreJson(after.score);
    json["ledger"] = ledgerJson(move);
    return json;
}

QJsonObject computersMoveJson(const Move& move, const GameState& after) {
    QJsonObject json = acceptedJson(move, after);
    json["move"] = nameOf(move.request.kind);
    return json;
}

void addComputersMoves(QJsonObject& answer, const QJsonArray& moves, const GameState& after) {
    answer["computer"] = moves;
    answer["score"] = scoreJson(after.score);
    answer["phase"] = nameOf(after.phase);
    answer["turn"] = nameOrNull(after.turn());
}

QJsonObject rejectedJson(const Rejection& rejection, const GameState& state) {
    QJsonArray problems;
    for (const Problem& problem : rejection.problems)
        problems << QJsonObject{
            {"line", problem.line}, {"message", problem.message}, {"in", rejection.inWitness ? "witness" : "source"}};
    QJsonObject json = answerJson(false, rejection.message, state);
    json["reason"] = nameOf(rejection.reason);
    json["problems"] = problems;
    return json;
}

QJsonObject engineErrorJson(const QString& message, const GameState& state) {
    QJsonObject json = rejectedJson({.message = message}, state);
    json["reason"] = "engine-error";
    return json;
}

} // namespace duel
