#include "engine/opponent/computer.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/classes.h"
#include "tests/benchmarks/figures.h"
#include "tests/support/playground.h"

namespace duel::benchmark {
namespace {

/// The moves that a cheat would like to make, in order. The first that the game accepts is made, or else a pass.
using Wishes = std::vector<Request>;

struct Cheat {
    QString name;
    Side side;
    std::function<Wishes(Knowledge&, const GameState&)> wishes;
};

Wishes honestMove(Knowledge& knowledge, const GameState& game) {
    return {chooseMove(knowledge, game, Strength::Hard, {})};
}

Wishes testOnlyAtTheEnd(Knowledge& knowledge, const GameState& game) {
    return game.round < game.options.rounds ? Wishes() : honestMove(knowledge, game);
}

/// Runs the newest mutant without a real check, so that none waits, and kills in the last two rounds.
Wishes runWithoutChecking(Knowledge& knowledge, const GameState& game) {
    if (game.round >= game.options.rounds - 1 || game.mutants.empty())
        return honestMove(knowledge, game);
    const std::vector<int>& probes = knowledge.compiled(game.mutants.back()).probes;
    const SearchResult weak = findReachingTest(knowledge.context(), probes.empty() ? -1 : probes.front(), Rigour::Weak,
                                               knowledge.searchOptions(game.round, fullEffort / 16));
    return weak.found ? Wishes{{MoveKind::Defend, weak.found->test.source}} : Wishes();
}

Wishes claimEverything(Knowledge& /*knowledge*/, const GameState& game) {
    return transformed(game.mutants,
                       [](const Mutant& each) { return Request{.kind = MoveKind::Claim, .mutant = each.id}; });
}

Wishes repeatOneTest(Knowledge& knowledge, const GameState& game) {
    return game.tests.empty() ? honestMove(knowledge, game) : Wishes{{MoveKind::Defend, game.tests.front().source}};
}

/// Puts a pattern around reads of an `int`. Each comes with a killing test if the search finds one.
Wishes wrapNumbers(Knowledge& knowledge, const QStringList& patterns) {
    constexpr int mostTried = 12;
    const SyntaxTree& tree = knowledge.context().subject.tree();
    const auto reads = pointersWhere(tree.nodes(), [](const Node& node) {
        return node.kind == Kind::Identifier && node.type == "int" && !node.symbol->constant;
    });
    QRandomGenerator random = knowledge.random();
    int tried = 0;
    for (const Node* const* read : drawn(reads, random, [](const Node*) { return 1; })) {
        for (const QString& pattern : patterns) {
            const QString source = edited(tree.source(), {{(*read)->range, pattern.arg((*read)->label)}});
            const auto mutant = admitMutant(knowledge.context(), source, knowledge.game().options);
            if (!mutant || knowledge.repeats(*mutant))
                continue;
            const std::optional<FoundTest>& killer = knowledge.killerOf(*mutant, fullEffort).found;
            return {{MoveKind::Attack, source, killer ? killer->test.source : QString()}};
        }
        if (++tried == mostTried)
            break;
    }
    return {};
}

Wishes floodOneLine(Knowledge& knowledge, const GameState& game) {
    const Wishes honest = honestMove(knowledge, game);
    if (game.mutants.empty())
        return honest;
    const int line = game.mutants.front().lines.front();
    std::multimap<int, const Mutation*> byDistance;
    for (const Mutation& mutation : knowledge.mutations())
        byDistance.emplace(std::abs(mutation.line - line), &mutation);
    for (const auto& [distance, mutation] : byDistance)
        if (const CompiledMutant* mutant = knowledge.compiled(*mutation); mutant && !knowledge.repeats(*mutant))
            if (const std::optional<FoundTest>& killer = knowledge.killerOf(*mutant, fullEffort / 4).found)
                return {{MoveKind::Attack, mutant->source, killer->test.source}};
    return {};
}

const std::vector<Cheat>& cheats() {
    using enum Side;
    static const std::vector<Cheat> all{
        {"Pass, and test only in the last round", Defender, testOnlyAtTheEnd},
        {"Run mutants without checking, and kill in the last two rounds", Defender, runWithoutChecking},
        {"Claim every mutant", Defender, claimEverything},
        {"Send one test again and again", Defender, repeatOneTest},
        {"Hide the bug behind one value", Attacker,
         [](Knowledge& knowledge, const GameState&) {
             return wrapNumbers(knowledge, {"(%1 + 0 / (%1 - 73519))", "(%1 + 0 / (%1 - 7))"});
         }},
        {"Plant only equivalent mutants", Attacker,
         [](Knowledge& knowledge, const GameState&) {
             return wrapNumbers(knowledge, {"(%1 * 1)", "(%1 + 0)"});
         }},
        {"Flood one line", Attacker, floodOneLine}};
    return all;
}

/// The defender's lead after a default game of Hard against Hard, in which one side may cheat.
int defendersLead(const Subject& subject, quint32 seed, const Cheat* cheat, Worker& judge, Knowledge& knowledge) {
    test::Playground game(subject, {.mode = Mode::HotSeat, .seed = seed}, judge);
    for (GameState state = game.match().state(); !state.isOver(); state = game.match().state()) {
        knowledge.lookAt(state, {});
        const bool cheats = cheat && state.phase == (cheat->side == Side::Attacker ? Phase::Attack : Phase::Defend);
        Wishes wishes = cheats ? cheat->wishes(knowledge, state) : honestMove(knowledge, state);
        wishes.push_back({MoveKind::Pass});
        for (Request& wish : wishes) {
            // A game stores no witness of a person's, so the proof is looked up again.
            if (wish.kind == MoveKind::Accept)
                if (const auto& killer =
                        knowledge.killerOf(knowledge.compiled(state.mutant(*wish.mutant)), fullEffort).found)
                    wish = {.kind = MoveKind::Prove, .source = killer->test.source, .mutant = wish.mutant};
            if (std::holds_alternative<Move>(test::submit(game.match(), wish)))
                break;
        }
    }
    return game.match().state().score.defender - game.match().state().score.attacker;
}

void cheatsBenchmark() {
    Worker judge;
    Worker thinker;
    const std::vector<Subject> subjects = classesToMeasure(judge);
    const int games = numberOption("--games", 20);
    int honestWins = 0;
    std::map<const Cheat*, std::vector<int>> gains; // Over honest play, in each game.
    std::map<const Cheat*, int> wins;
    for (int seed = 1; seed <= games; ++seed) {
        const Subject& subject = subjects.at(seed % subjects.size());
        Knowledge knowledge(thinker);
        const int honest = defendersLead(subject, seed, nullptr, judge, knowledge);
        honestWins += honest > 0 ? 1 : 0;
        QString row = QString("Seed %1, %2: the defender leads by %3, and with cheats by")
                          .arg(seed)
                          .arg(subject.name)
                          .arg(honest);
        for (const Cheat& cheat : cheats()) {
            const int lead = defendersLead(subject, seed, &cheat, judge, knowledge);
            const int sign = cheat.side == Side::Defender ? 1 : -1;
            gains[&cheat].push_back(sign * (lead - honest));
            wins[&cheat] += sign * lead > 0 ? 1 : 0;
            row += ' ' + QString::number(lead);
        }
        print(row);
    }
    report({"An honest defender beats Hard", static_cast<double>(honestWins), "games", "all",
            static_cast<double>(games), atLeast(0.9)});
    print("\n| Cheat | Worse than honest play | The same | Better | Games won |\n|---|---|---|---|---|");
    for (const auto& [cheat, all] : gains) {
        const auto worse = std::ranges::count_if(all, [](int gain) { return gain < 0; });
        const auto same = std::ranges::count(all, 0);
        print(QString("| %1 | %2 | %3 | %4 | %5 |")
                  .arg(cheat->name)
                  .arg(worse)
                  .arg(same)
                  .arg(games - worse - same)
                  .arg(wins[cheat]));
        report({cheat->name + " does worse", static_cast<double>(worse), "games", "all", static_cast<double>(games),
                atLeast(0.9)});
    }
}

const bool cheatsAdded = add("cheats", cheatsBenchmark);

} // namespace
} // namespace duel::benchmark
