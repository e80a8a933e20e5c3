#include "app/game/json.h"

#include "engine/base/json_array.h"
#include "engine/game/wording.h"

namespace duel {
namespace {

QJsonValue secondsOrNull(std::optional<Millis> time) {
    return time ? QJsonValue(std::chrono::duration<double>(*time).count()) : QJsonValue();
}

QJsonArray ledgerJson(const Move& move) {
    return jsonArrayOf(move.ledger, [](const LedgerLine& line) { return describe(line); });
}

QJsonObject optionsJson(const Options& options, const TeamNames& names) {
    return {{"rules", nameOf(options.rules)},
            {"view", nameOf(options.visibility)},
            {"rounds", options.mode == Mode::Practice || isRoomGame(options.mode) ? QJsonValue() : options.rounds},
            {"seconds", secondsOrNull(options.timeLimit)},
            {"witness", options.witnessRequired},
            {"assertions", options.testLimits.assertions},
            {"calls", options.testLimits.calls},
            {"libraries", toJson(options.testLimits.libraries)},
            {"attackers", toJson(names.attackers)},
            {"defenders", toJson(names.defenders)},
            {"opponent", computerSide(options.mode) ? nameOf(options.opponent) : QJsonValue()},
            {"hints", options.allowsHints()},
            {"seed", qint64(options.seed)}};
}

QJsonObject standingJson(const GameSummary& game) {
    return {{"game", number(game.id)},
            {"class", game.className},
            {"exercise", game.exercise.isEmpty() ? QJsonValue() : game.exercise},
            {"mode", nameOf(game.options.mode)},
            {"options", optionsJson(game.options, teamNamesOf(game.players))},
            {"state", game.phase == Phase::Over ? "over" : "running"},
            {"phase", nameOf(game.phase)},
            {"round", game.round},
            {"turn", toJson(game.turn)},
            {"score", toJson(game.score)}};
}

/// A player without a name has the same one in every language.
QString nameInJson(const Player& player) {
    if (player.kind == PlayerKind::Computer)
        return identifierOf(player.kind);
    return player.name.isEmpty() ? identifierOf(player.side) : player.name;
}

QJsonObject mutantJson(const GameView& view, const Mutant& mutant) {
    const bool withSources = view.isOver() || view.viewer;
    QJsonObject json{
        {"id", number(mutant.id)}, {"player", mutant.given ? QJsonValue() : nameInJson(view.player(mutant.player))},
        {"given", mutant.given},   {"lines", toJson(mutant.lines)},
        {"points", mutant.points}, {"state", nameOf(mutant.state)}};
    json["hints"] = view.hintsOn(mutant.id, Side::Attacker).size() + view.hintsOn(mutant.id, Side::Defender).size();
    if (mutant.killer)
        json["killer"] = number(*mutant.killer);
    if (!mutant.model.isEmpty())
        json["model"] = mutant.model;
    if (withSources && !mutant.source.isEmpty())
        json["source"] = mutant.source;
    if (withSources && !mutant.witness.isEmpty())
        json["witness"] = mutant.witness;
    if (withSources && !mutant.proof.isEmpty())
        json["proof"] = mutant.proof;
    return json;
}

QJsonObject testJson(const GameView& view, const Test& test) {
    QJsonObject json{
        {"id", number(test.id)},      {"player", test.given ? QJsonValue() : nameInJson(view.player(test.player))},
        {"given", test.given},        {"lines", toJson(test.lines)},
        {"points", test.points},      {"killed", toJson(test.kills)},
        {"fromCoach", test.fromCoach}};
    if ((view.isOver() || view.viewer) && !test.source.isEmpty())
        json["source"] = test.source;
    return json;
}

QJsonObject answerJson(bool accepted, const QString& message, const GameView& state) {
    return {
        {"accepted", accepted}, {"message", message}, {"phase", nameOf(state.phase)}, {"turn", toJson(state.turn())}};
}

} // namespace

QJsonObject summaryJson(const GameSummary& game) {
    QJsonObject json = standingJson(game);
    json["name"] = game.name.isEmpty() ? QJsonValue() : game.name;
    json["lastPlayed"] = game.lastPlayed.toUTC().toString(Qt::ISODate);
    return json;
}

void addPoints(QJsonObject& player, const PlayerPoints& points) {
    player["points"] = points.total();
    player["attack"] = points.attack;
    player["defence"] = points.defence;
    player["claims"] = points.claims;
}

QJsonObject gameJson(GameId id, const GameView& view, Millis clock) {
    QJsonArray moves;
    for (std::size_t index = 0; index < view.moves.size(); ++index) {
        const Move& move = view.moves[index];
        moves << QJsonObject{{"move", nameOf(move.request.kind)},
                             {"side", nameOf(move.side)},
                             {"message", describeMove(view, index)},
                             {"ledger", ledgerJson(move)}};
    }

    QJsonObject json = standingJson({id,
                                     view.subject.name,
                                     view.options,
                                     view.players,
                                     view.score,
                                     view.phase,
                                     view.round,
                                     view.turn(),
                                     {},
                                     view.assignment.exercise});
    if (const AssignmentView& assignment = view.assignment; !assignment.exercise.isEmpty()) {
        json["title"] = assignment.title;
        json["task"] = assignment.task;
        if (view.isOver())
            json["explanation"] = assignment.explanation;
    }
    QJsonArray players;
    Tally tally;
    tally.catchUp(view);
    for (const Player& player : view.players) {
        QJsonObject entry{{"name", nameInJson(player)},
                          {"side", view.options.mode == Mode::Melee ? "both" : toJson(player.side)},
                          {"kind", toJson(player.kind)}};
        addPoints(entry, tally.of(player.id));
        players << entry;
    }
    json["players"] = players;
    json["mutants"] = jsonArrayOf(view.mutants, [&](const Mutant& mutant) { return mutantJson(view, mutant); });
    json["tests"] = jsonArrayOf(view.tests, [&](const Test& test) { return testJson(view, test); });
    json["moves"] = moves;
    json["clock"] = secondsOrNull(clock);
    json["deadline"] = secondsOrNull(view.deadline);
    json["ending"] = toJson(view.ending);
    json["winner"] = toJson(view.winner);
    return json;
}

QJsonObject acceptedJson(const Move& move, const GameView& after, std::optional<std::size_t> index) {
    const std::size_t made = index.value_or(after.moves.size() - 1);
    QJsonObject json = answerJson(true, describeMove(after, made), after);
    if (move.request.mutant)
        json["mutant"] = number(*move.request.mutant);
    if (move.request.kind == MoveKind::Defend)
        json["test"] = number(after.testOfMove(made).id);
    if (move.request.kind == MoveKind::Hint)
        json["hint"] = move.request.source;
    json["killed"] = toJson(killedBy(move));
    json["score"] = toJson(after.score);
    json["ledger"] = ledgerJson(move);
    return json;
}

QJsonObject computersMoveJson(const Move& move, const GameView& after) {
    QJsonObject json = acceptedJson(move, after);
    json["move"] = nameOf(move.request.kind);
    return json;
}

void addComputersMoves(QJsonObject& answer, const QJsonArray& moves, const GameView& after) {
    answer["computer"] = moves;
    answer["score"] = toJson(after.score);
    answer["phase"] = nameOf(after.phase);
    answer["turn"] = toJson(after.turn());
}

QJsonObject rejectedJson(const Rejection& rejection, const GameView& state) {
    QJsonArray problems;
    for (const Problem& problem : rejection.problems)
        problems << QJsonObject{
            {"line", problem.line}, {"message", problem.message}, {"in", rejection.inWitness ? "witness" : "source"}};
    QJsonObject json = answerJson(false, rejection.message, state);
    json["reason"] = nameOf(rejection.reason);
    json["problems"] = problems;
    return json;
}

QJsonObject engineErrorJson(const QString& message, const GameView& state) {
    QJsonObject json = rejectedJson({.message = message}, state);
    json["reason"] = "engine-error";
    return json;
}

} // namespace duel
