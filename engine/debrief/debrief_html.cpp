#include "engine/debrief/debrief_html.h"

#include "engine/base/enum_texts.h"
#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/base/json_array.h"
#include "engine/base/language.h"
#include "engine/base/tr.h"
#include "engine/debrief/commentary.h"
#include "engine/debrief/replay.h"
#include "engine/game/wording.h"
#include "engine/git/diff.h"

#include <QFile>

namespace duel {
namespace {

QString anchorOf(MutantId id) {
    return QString("mutant-%1").arg(number(id));
}

QString anchorOf(TestId id) {
    return QString("test-%1").arg(number(id));
}

/// Leaves out the sources that are empty.
QJsonArray sourceValues(const std::vector<SourceFile>& files) {
    QJsonArray values;
    for (const SourceFile& file : files)
        if (!file.text.isEmpty())
            values << QJsonObject{{"name", file.path}, {"source", file.text}};
    return values;
}

/// The coordinates are those of the template's `viewBox`.
QJsonObject chartValues(const GameState& game) {
    std::vector<Score> scores = scoresOf(game);
    const int top = chartTopFor(scores);
    const auto x = [&](std::size_t moves) { return 40 + 465.0 * double(moves) / double(scores.size() - 1); };
    const auto y = [&](int points) { return 230 - 215.0 * points / top; };
    QJsonArray grid;
    for (int step = 0; step <= chartSteps; ++step)
        grid << QJsonObject{{"y", y(top / chartSteps * step)}, {"points", top / chartSteps * step}};
    QJsonArray curves;
    for (const Side side : {Side::Defender, Side::Attacker}) {
        QStringList points;
        for (Score& score : scores)
            points << QString("%1,%2").arg(x(points.size())).arg(y(score.of(side)));
        curves << QJsonObject{{"side", nameOf(side)}, {"points", points.join(' ')}, {"y", y(scores.back().of(side))}};
    }
    return {{"heading", Tr::tr("The score, move by move")},
            {"description", describeScore(game.score)},
            {"grid", grid},
            {"curves", curves},
            {"moves", Tr::tr("%n move(s)", nullptr, static_cast<int>(game.moves.size()))}};
}

QJsonObject cellValues(CellMark mark, const QString& text) {
    using enum CellMark;
    const QString sign =
        textFor(mark, {{NotReached, "·"}, {Survived, "○"}, {Kills, "×"}, {Scored, "✖"}, {NoVerdict, "?"}});
    return {{"mark", nameOf(mark)}, {"sign", sign}, {"text", text}};
}

QJsonValue matrixValues(const GameReview& review) {
    const GameState& game = review.game;
    if (game.tests.empty() || game.mutants.empty() || !review.suite)
        return {};
    QJsonArray tests;
    for (const Test& test : game.tests) {
        const bool chosen = std::ranges::binary_search(review.suite->tests, test.id);
        tests << QJsonObject{
            {"anchor", anchorOf(test.id)}, {"name", Tr::tr("T%1").arg(number(test.id))}, {"chosen", chosen}};
    }
    QJsonArray mutants;
    std::set<CellMark> marks;
    for (const Mutant& mutant : game.mutants) {
        QJsonArray cells;
        for (const Verdict& verdict : review.of(mutant.id)->verdicts)
            cells << cellValues(*marks.insert(markOf(game, verdict)).first, describeCell(game, verdict));
        mutants << QJsonObject{{"anchor", anchorOf(mutant.id)},
                               {"name", Tr::tr("Mutant %1").arg(number(mutant.id))},
                               {"style", mutant.killer ? "faint" : "attacker"},
                               {"cells", cells}};
    }
    const QJsonArray legend = jsonArrayOf(marks, [](CellMark mark) { return cellValues(mark, markName(mark)); });
    return QJsonObject{{"tests", tests}, {"mutants", mutants}, {"legend", legend}, {"suite", describeSuite(review)}};
}

QJsonObject mutantValues(const GameReview& review, const Mutant& mutant) {
    const Operator* kind = review.of(mutant.id) ? review.of(mutant.id)->kind : nullptr;
    const Decision* decision = review.decisionOn(mutant.id);
    const QString killingTest = decision && decision->test != mutant.witness ? decision->test : QString();
    return {{"anchor", anchorOf(mutant.id)},
            {"summary", summaryOf(mutant) + (decision ? " · " + rulingName(decision->ruling) : QString())},
            {"operator", kind ? kind->name() + ": " + kind->sentence() : QString()},
            {"diff", diffValues(hunkRows(review.game.subject.source.toUtf8(), mutant.source.toUtf8()))},
            {"why", explainSurvival(review, mutant.id)},
            {"decision", decision ? describeDecision(mutant, *decision) : QString()},
            {"sources", sourceValues({{Tr::tr("Killing test"), killingTest},
                                      {Tr::tr("Witness"), mutant.witness},
                                      {Tr::tr("Proof"), mutant.proof}})}};
}

QJsonArray mutantGroups(const GameReview& review) {
    QJsonArray survivors;
    for (const MutantId id : survivorsOf(review.game))
        survivors << mutantValues(review, review.game.mutant(id));
    QJsonArray killed;
    for (const Mutant& mutant : review.game.mutants)
        if (mutant.killer || mutant.state == MutantState::Proved)
            killed << mutantValues(review, mutant);
    QJsonArray groups;
    for (const QJsonValue& group :
         {headedList(Tr::tr("The ones that got away"), survivors), headedList(Tr::tr("Killed mutants"), killed)})
        if (!group.isNull())
            groups << group;
    return groups;
}

QJsonArray moveValues(const GameState& game) {
    const std::vector<Score> scores = scoresOf(game);
    auto tests = static_cast<int>(game.assignment.tests.size());
    QJsonArray moves;
    for (std::size_t index = 0; index < game.moves.size(); ++index) {
        const Move& move = game.moves[index];
        const QString anchor = move.request.kind == MoveKind::Defend ? anchorOf(TestId{++tests})
                               : move.request.mutant                 ? anchorOf(*move.request.mutant)
                                                                     : QString();
        QJsonArray ledger;
        for (const LedgerLine& line : move.ledger)
            ledger << QJsonObject{{"points", QString::asprintf("%+d", line.points)},
                                  {"side", line.side ? nameOf(*line.side) : ""},
                                  {"text", describe(line)}};
        moves << QJsonObject{{"number", moves.size() + 1},
                             {"side", nameOf(move.side)},
                             {"anchor", anchor},
                             {"text", describeMove(game, index)},
                             {"hint", move.request.kind == MoveKind::Hint ? move.request.source : ""},
                             {"ledger", ledger},
                             {"score", toJson(scores[index + 1])}};
    }
    return moves;
}

} // namespace

Html debriefHtml(const GameReview& review) {
    const GameState& game = review.game;
    const Subject& subject = game.subject;
    const Assignment& assignment = game.assignment;
    const bool isMelee = game.options.mode == Mode::Melee; // Everybody plays both sides.
    QJsonArray highlights;
    for (const Highlight& each : highlightsOf(game)) {
        const QString anchor = each.mutant ? anchorOf(*each.mutant)
                               : each.test ? anchorOf(*each.test)
                                           : QString("move-%1").arg(*each.moves);
        highlights << QJsonObject{{"heading", each.title}, {"anchor", anchor}, {"text", each.text}};
    }
    QJsonArray tests;
    for (const Test& test : game.tests)
        tests << QJsonObject{{"anchor", anchorOf(test.id)}, {"summary", summaryOf(test)}, {"source", test.source}};
    std::vector<SourceFile> sources = subject.helpers;
    sources.insert(sources.begin(), {subject.pathOf(subject.name), subject.source});
    return {"debrief.html",
            {{"page", "debrief"},
             {"language", currentLanguage()},
             {"title", Tr::tr("Mutant Duel on %1").arg(assignment.title.isEmpty() ? subject.name : assignment.title)},
             {"result", describeResult(game)},
             {"attackers", isMelee ? Tr::tr("Attack") : teamName(game.players, Side::Attacker)},
             {"defenders", isMelee ? Tr::tr("Defend") : teamName(game.players, Side::Defender)},
             {"score", toJson(game.score)},
             {"ending", describeEnding(game)},
             {"highlights", highlights},
             {"chart", chartValues(game)},
             {"matrixHeading", Tr::tr("Kill matrix")},
             {"matrix", matrixValues(review)},
             {"noMatrix", review.suite ? Tr::tr("A kill matrix needs at least one mutant and one test.")
                                       : Tr::tr("The tests have not been run on all mutants.")},
             {"ideaHeading", Tr::tr("The idea behind it")},
             {"idea", assignment.explanation},
             {"mutantGroups", mutantGroups(review)},
             {"tests", headedList(Tr::tr("Tests"), tests)},
             {"timelineHeading", Tr::tr("Timeline")},
             {"moves", moveValues(game)},
             {"sourcesHeading", Tr::tr("Class under test")},
             {"sources", sourceValues(sources)}}};
}

void writeDebrief(const GameReview& review, const QString& file) {
    constexpr auto marker = "/* Mutant Duel debrief */"; // `head.html` writes it.
    QFile earlier(file);
    if (earlier.size() > 0 && !(earlier.open(QIODevice::ReadOnly) && earlier.read(16'384).contains(marker)))
        throw InputError(Tr::tr("%1 exists, and is not an earlier debrief. Choose another name.").arg(file));
    replaceFile(file, debriefHtml(review).toUtf8());
}

} // namespace duel
