#include "engine/packs/authoring/kill_matrix.h"

#include "engine/base/collections.h"
#include "engine/base/enum_texts.h"
#include "engine/base/tr.h"
#include "engine/packs/play/given_code.h"
#include "engine/referee/referee.h"

namespace duel {
namespace {

/// Grows a matrix column by column.
class MatrixBuilder {
public:
    MatrixBuilder(const Exercise& exercise, JudgeContext context)
        : exercise_(exercise), context_(std::move(context)), limits_(withFixed({}, exercise.options).testLimits) {}

    void addMutant(const JavaFile& file, bool hidden) {
        MatrixMutant& row = matrix_.mutants.emplace_back(MatrixMutant{file.name, hidden});
        if (auto mutant = admitGivenMutant(context_, file.source, sameBytecodeIn(exercise_.kind))) {
            row.lines = mutant->lines;
            mutants_.emplace_back(mutant.take());
        } else {
            row.worth = MutantWorth::Broken;
            row.reason = mutant.rejection().message;
            mutants_.emplace_back();
        }
    }

    void addTest(const JavaFile& file, MatrixTest::From from) {
        const auto test = from == MatrixTest::From::Given ? admitGivenTest(context_, file.source)
                                                          : admitTest(context_, file.source, limits_);
        if (test)
            addColumn({file, from}, cellsOf(*test));
        else
            addColumn({file, from, test.rejection().message}, Column(mutants_.size()));
    }

    /// A test made for one mutant is what shows that the mutant differs from the others, so every mutant gets a search.
    /// Its test is kept if it kills another set of mutants than each test so far.
    void askReferee(std::size_t index) {
        const std::optional<CompiledMutant>& mutant = mutants_[index];
        if (!mutant)
            return;
        MatrixMutant& row = matrix_.mutants[index];
        const SearchOptions options{.effort = isKilled(row) ? fullEffort / 16 : fullEffort, .limits = limits_};
        if (const auto found = findKillingTest(context_, *mutant, options).found;
            found && searched_.insert(found->test.source).second) {
            const Column column = cellsOf(found->test);
            if (!killSets_.contains(killsIn(column)))
                addColumn({{freeTestName(row.name), found->test.source}, MatrixTest::From::Referee}, column);
        }
    }

    void weigh(std::size_t index) {
        if (const std::optional<CompiledMutant>& mutant = mutants_[index]) {
            MatrixMutant& row = matrix_.mutants[index];
            std::tie(row.worth, row.reason) =
                isKilled(row) ? worthOfKilled(row, *mutant) : worthOfSurvivor(row, *mutant);
        }
    }

    /// Of mutants that the same tests kill, the first stays. A given mutant is never redundant for a hidden one's sake.
    KillMatrix finish() {
        for (MatrixMutant& row : matrix_.mutants) {
            const auto outdoes = [&](const MatrixMutant& other) {
                const std::set<std::size_t> mine = killsIn(row.cells);
                const std::set<std::size_t> theirs = killsIn(other.cells);
                return other.worth == MutantWorth::Useful && (row.hidden || !other.hidden) &&
                       std::ranges::includes(mine, theirs) && (mine != theirs || &other < &row);
            };
            const auto better = std::ranges::find_if(matrix_.mutants, outdoes);
            if (row.worth == MutantWorth::Useful && better != matrix_.mutants.end()) {
                row.worth = MutantWorth::Redundant;
                row.reason = Tr::tr("Every test here that kills %1 kills this one too.").arg(better->name);
            }
        }
        return matrix_;
    }

private:
    using Column = std::vector<MatrixCell>;
    using Worth = std::pair<MutantWorth, QString>;

    static bool isKilled(const MatrixMutant& row) { return !killsIn(row.cells).empty(); }

    static std::set<std::size_t> killsIn(const Column& cells) {
        std::set<std::size_t> places;
        for (std::size_t index = 0; index < cells.size(); ++index)
            if (cells[index] == MatrixCell::Killed)
                places.insert(index);
        return places;
    }

    Column cellsOf(const CompiledTest& test) const {
        std::vector<const CompiledMutant*> sound;
        for (const std::optional<CompiledMutant>& mutant : mutants_)
            if (mutant)
                sound.push_back(&*mutant);
        const auto outcomes = outcomeByMutant(context_, sound, test);
        return transformed(mutants_, [&](const std::optional<CompiledMutant>& mutant) {
            if (mutant && kills(outcomes.at(&*mutant)))
                return MatrixCell::Killed;
            return mutant && executes(test, *mutant) ? MatrixCell::Survived : MatrixCell::NotReached;
        });
    }

    void addColumn(MatrixTest test, const Column& column) {
        matrix_.tests.push_back(std::move(test));
        killSets_.insert(killsIn(column));
        for (std::size_t index = 0; index < column.size(); ++index)
            matrix_.mutants[index].cells.push_back(column[index]);
    }

    QString freeTestName(const QString& mutant) const {
        QStringList taken;
        for (const MatrixTest& test : matrix_.tests)
            taken << test.file.name;
        for (const JavaFile& solution : exercise_.teacher.solutions)
            taken << solution.name;
        return nameFrom("kills " + mutant.section('.', 0, -2), taken, ".java");
    }

    bool isMarked(const MatrixMutant& row) const {
        return exercise_.teacher.equivalent.contains(row.name) ||
               (exercise_.kind == ExerciseKind::Equivalence && exercise_.equivalent && !row.hidden);
    }

    Worth worthOfSurvivor(const MatrixMutant& row, const CompiledMutant& mutant) const {
        // The search has had its turn, so this is mostly for a proof.
        const Decision decision = referee(context_, mutant.source, {.effort = fullEffort / 3});
        if (decision.ruling == Ruling::Equivalent)
            return {MutantWorth::Equivalent, decision.reason};
        if (decision.ruling == Ruling::Different)
            return {MutantWorth::Undecided,
                    Tr::tr("It can be killed, but no test within this exercise's rules was found.")};
        if (isMarked(row))
            return {MutantWorth::Equivalent, Tr::tr("You marked it so, and the referee finds no test that kills it.")};
        return {MutantWorth::Undecided,
                Tr::tr("No test kills it, and the referee finds none. Write one, or mark the mutant equivalent.")};
    }

    Worth worthOfKilled(const MatrixMutant& row, const CompiledMutant& mutant) {
        const MatrixTest& first = matrix_.tests[*killsIn(row.cells).begin()];
        const QString mark = isMarked(row) ? ' ' + Tr::tr("It is wrongly marked equivalent.") : QString();
        if (first.from == MatrixTest::From::Given)
            return {MutantWorth::Trivial, Tr::tr("The given test %1 kills it.").arg(first.file.name) + mark};
        if (std::ranges::count(row.cells, MatrixCell::Survived) == 0 && carelessTestKills(mutant))
            return {MutantWorth::Trivial,
                    Tr::tr("Every test that reaches it kills it, even one that checks next to nothing.") + mark};
        return {MutantWorth::Useful, Tr::tr("%1 kills it.").arg(first.file.name) + mark};
    }

    bool carelessTestKills(const CompiledMutant& mutant) {
        if (mutant.probes.empty())
            return false;
        const auto [known, isNew] = careless_.try_emplace(mutant.probes.front());
        std::optional<FoundTest>& found = known->second;
        if (isNew)
            found =
                findReachingTest(context_, known->first, Rigour::Weak, {.effort = fullEffort / 16, .limits = limits_})
                    .found;
        return found && kills(outcomeOf(context_, mutant, found->test));
    }

    const Exercise& exercise_;
    JudgeContext context_;
    TestLimits limits_;
    KillMatrix matrix_;
    std::vector<std::optional<CompiledMutant>> mutants_; ///< Nothing for a broken one.
    std::set<std::set<std::size_t>> killSets_;
    std::set<QString> searched_;
    std::map<int, std::optional<FoundTest>> careless_; ///< By probe.
};

} // namespace

KillMatrix killMatrixOf(const Exercise& exercise, Worker& worker, const OnPackProgress& onProgress,
                        const std::stop_token& stop) {
    const auto subject = compileClassOf(exercise, worker, stop);
    MatrixBuilder builder(exercise, {worker, *subject, stop});
    std::vector<JavaFile> mutants = exercise.mutants;
    std::ranges::copy(exercise.teacher.hiddenMutants, std::back_inserter(mutants));
    std::vector<JavaFile> tests = exercise.tests;
    std::ranges::copy_if(exercise.teacher.solutions, std::back_inserter(tests), isTest);

    int done = 0;
    const auto forEach = [&](const std::vector<JavaFile>& files, const std::function<void(std::size_t)>& step) {
        for (std::size_t index = 0; index < files.size(); ++index) {
            if (onProgress)
                onProgress(done++, static_cast<int>(3 * mutants.size() + tests.size()), files[index].name);
            step(index);
        }
    };
    forEach(mutants, [&](std::size_t index) { builder.addMutant(mutants[index], index >= exercise.mutants.size()); });
    forEach(tests, [&](std::size_t index) {
        builder.addTest(tests[index],
                        index < exercise.tests.size() ? MatrixTest::From::Given : MatrixTest::From::Solution);
    });
    forEach(mutants, [&](std::size_t index) { builder.askReferee(index); });
    forEach(mutants, [&](std::size_t index) { builder.weigh(index); });
    return builder.finish();
}

QString worthName(MutantWorth worth) {
    return textFor(worth, {{MutantWorth::Broken, Tr::tr("Broken")},
                           {MutantWorth::Equivalent, Tr::tr("Equivalent")},
                           {MutantWorth::Undecided, Tr::tr("Undecided")},
                           {MutantWorth::Trivial, Tr::tr("Trivial")},
                           {MutantWorth::Redundant, Tr::tr("Redundant")},
                           {MutantWorth::Useful, Tr::tr("Useful")}});
}

} // namespace duel
