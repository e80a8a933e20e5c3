#pragma once

#include "engine/base/range.h"
#include "engine/game/ids.h"

#include <algorithm>
#include <chrono>
#include <map>
#include <vector>

namespace duel {

using Millis = std::chrono::milliseconds;

enum class Side { Attacker, Defender };

constexpr Side opposite(Side side) {
    return side == Side::Attacker ? Side::Defender : Side::Attacker;
}

/// It decides the rule set and the players. A solo mode is named for what the person does.
enum class Mode {
    Practice,
    HotSeat,
    SoloDefend,
    SoloAttack,
    DefenderPuzzle,
    AttackerPuzzle,
    EquivalencePuzzle,
    Teams,
    Melee
};

/// Such a game has no turns, and players may join it while it runs.
constexpr bool isRoomGame(Mode mode) {
    return mode == Mode::Teams || mode == Mode::Melee;
}

constexpr bool isPuzzle(Mode mode) {
    return mode == Mode::DefenderPuzzle || mode == Mode::AttackerPuzzle || mode == Mode::EquivalencePuzzle;
}

constexpr std::optional<Side> computerSide(Mode mode) {
    if (mode != Mode::SoloDefend && mode != Mode::SoloAttack)
        return std::nullopt;
    return mode == Mode::SoloDefend ? Side::Attacker : Side::Defender;
}

/// A `Person` plays at this keyboard, and a `Remote` player is anybody else in a room.
enum class PlayerKind { Person, Computer, Remote };

struct Player {
    PlayerId id{};
    Side side = Side::Attacker; ///< It means nothing in a melee.
    PlayerKind kind = PlayerKind::Person;
    QString name{};    ///< Only a label: it may be empty, and two players may share one.
    bool away = false; ///< In a room, the player is not connected. It is not stored.

    bool operator==(const Player&) const = default;
    DUEL_JSON(id, side, kind, name, away)
};

/// The names that were entered for a new game. The people of a side take turns, round by round.
struct TeamNames {
    QStringList attackers{};
    QStringList defenders{};
};

/// The attackers, then the defenders, then the computer. A side without names has one unnamed person, unless the
/// computer plays it. In practice the computer is an attacker too, and adds mutants on request.
std::vector<Player> playersFor(Mode mode, const TeamNames& names = {});
TeamNames teamNamesOf(const std::vector<Player>& players);

enum class Strength { Easy, Normal, Hard };

/// Each level includes the rules of the ones before it.
enum class RuleLevel { Relaxed, Moderate, Strict };

enum class Visibility { Open, Hidden };

/// What a test may use besides JUnit.
enum class Library { Hamcrest, AssertJ, Mockito, Truth };

struct TestLimits {
    int assertions = 2;
    int calls = 25;
    std::vector<Library> libraries{Library::Hamcrest, Library::AssertJ, Library::Mockito, Library::Truth};
    std::optional<int> results{}; ///< How many of the class's results it may check. See `Options::limitsInPlay`.

    bool operator==(const TestLimits&) const = default;
    DUEL_JSON(assertions, calls, libraries, results)
};

struct Options {
    Mode mode = Mode::Practice;
    RuleLevel rules = RuleLevel::Moderate;
    Visibility visibility = Visibility::Hidden;
    int rounds = 8; ///< Practice has no rounds.
    std::optional<Millis> timeLimit{};
    bool witnessRequired = false;
    TestLimits testLimits{};
    quint32 seed = 0;                     ///< It decides all that the computer leaves to chance.
    Strength opponent = Strength::Normal; ///< In solo modes.
    bool hotSeatHints = false; ///< Also for teams. A melee has no hints, and every other mode has them anyway.
    bool noHints = false;      ///< An exercise forbids them, in any mode.
    std::optional<LineSpan> editableLines{}; ///< A mutant may change only these lines of the class.
    bool answerWithheld = false; ///< An equivalence puzzle takes one answer, and does not say whether it is right.
    bool keepsSecrets = false;   ///< Neither a kill nor the end shows hidden code. It is for the puzzles of a room.
    int liveMutantLimit = 10;    ///< For each player of a room's game.
    int claimAfter = 0; ///< In a room's game, a mutant is claimed once so many later tests have run it and passed.

    bool allowsHints() const {
        return !noHints && mode != Mode::Melee && ((mode != Mode::HotSeat && mode != Mode::Teams) || hotSeatHints);
    }
    /// `testLimits`, and where there are points to win, the limit on results.
    TestLimits limitsInPlay() const {
        TestLimits limits = testLimits;
        if (!isPuzzle(mode))
            limits.results = 2 * limits.assertions;
        return limits;
    }
    bool operator==(const Options&) const = default;
    DUEL_JSON(mode, rules, visibility, rounds, timeLimit, witnessRequired, testLimits, seed, opponent, hotSeatHints,
              noHints, editableLines, answerWithheld, keepsSecrets, liveMutantLimit, claimAfter)
};

struct SourceFile {
    QString path{}; ///< Below the source root, as `shop/Stock.java`.
    QString text{}; ///< With LF line ends and no BOM.

    bool operator==(const SourceFile&) const = default;
    DUEL_JSON(path, text)
};

/// The class under test and the helper classes that it needs. A game keeps its own copy.
struct Subject {
    QString package{}; ///< Empty for the unnamed package.
    QString name{};
    QString source{};
    std::vector<SourceFile> helpers{};
    /// The level of Java for the class, its mutants and its tests. With 0, the first compilation chooses it.
    int java = 0;

    /// Where a type of the class's package belongs below a source root.
    QString pathOf(const QString& type) const {
        return (package.isEmpty() ? type : QString(package).replace('.', '/') + '/' + type) + ".java";
    }

    /// The usual name of a test class, unless a helper has it.
    QString testName() const {
        QString test = name + "Test";
        while (std::ranges::count(helpers, pathOf(test), &SourceFile::path) > 0)
            test += '_';
        return test;
    }

    bool operator==(const Subject&) const = default;
    DUEL_JSON(package, name, source, helpers, java)
};

struct GivenMutant {
    QString source{};
    Lines lines{};
    std::optional<TestId> killer{}; ///< The first given test that kills it.

    bool operator==(const GivenMutant&) const = default;
    DUEL_JSON(source, lines, killer)
};

struct GivenTest {
    QString source{};
    Lines lines{};

    bool operator==(const GivenTest&) const = default;
    DUEL_JSON(source, lines)
};

/// An exercise's texts in another language. Where one is empty, the original is shown.
struct TranslatedTexts {
    QString title{};
    QString task{};
    QStringList hints{}; ///< None, or one for each of the original's.
    QString explanation{};

    bool operator==(const TranslatedTexts&) const = default;
    DUEL_JSON(title, task, hints, explanation)
};

/// By language, as "de".
using Translations = std::map<QString, TranslatedTexts>;

/// A game's own copy of what its exercise brings. It is empty for a game on a plain class.
struct Assignment {
    QString exercise{}; ///< As `PACK/NAME`.
    QString title{};
    QString task{};        ///< Markdown, as are the next two.
    QStringList hints{};   ///< The teacher's, to be shown one at a time.
    QString explanation{}; ///< Hidden until the game is over.
    std::vector<GivenMutant> mutants{};
    std::vector<GivenTest> tests{};
    /// A game that is loaded has those of the user's language in the place of the texts.
    Translations translations{};
    bool equivalent = false; ///< The answer of an equivalence puzzle.

    bool operator==(const Assignment&) const = default;
    DUEL_JSON(exercise, title, task, hints, explanation, mutants, tests, translations, equivalent)
};

/// All that is fixed when a game begins.
struct Setup {
    Subject subject{};
    Options options{};
    Assignment assignment{};
    std::vector<Player> players = playersFor(options.mode);

    bool operator==(const Setup&) const = default;
    DUEL_JSON(subject, options, assignment, players)
};

} // namespace duel
