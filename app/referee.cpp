#include "app/subcommands.h"

#include "engine/base/tr.h"
#include "engine/java/source_files.h"
#include "engine/judge/subject_loader.h"
#include "engine/packs/play/given_code.h"
#include "engine/referee/referee.h"

#include <limits>

namespace duel {
namespace {

struct RefereeArguments {
    QString original{};
    QString mutant{};
    quint64 seed = 0;
    std::optional<Millis> time{};
};

QJsonObject decisionJson(const Decision& decision) {
    QJsonObject object{{"verdict", nameOf(decision.ruling)}};
    if (!decision.test.isEmpty())
        object["test"] = decision.test;
    if (!decision.reason.isEmpty())
        object[decision.ruling == Ruling::Equivalent ? "proof" : "message"] = decision.reason;
    return object;
}

QString decisionText(const Decision& decision) {
    if (decision.ruling == Ruling::Different)
        return (Tr::tr("Different: this test kills the mutant.") + ' ' + decision.reason).trimmed() + "\n\n" +
               decision.test.trimmed();
    return (decision.ruling == Ruling::Equivalent ? Tr::tr("Equivalent: %1") : Tr::tr("Undecided: %1"))
        .arg(decision.reason);
}

/// With the helpers that `game new` gives it: those of its exercise if it lies in a pack, and else those of its folder.
std::unique_ptr<const CompiledSubject> compileOriginal(const RefereeArguments& arguments, Worker& worker,
                                                       const std::stop_token& stop) {
    if (const std::optional<Exercise> exercise = exerciseWithClass(arguments.original, arguments.mutant))
        return compileClassOf(*exercise, worker, stop);
    return std::make_unique<const CompiledSubject>(loadSubject(arguments.original, worker, stop), worker, stop);
}

Decision decide(const RefereeArguments& arguments, Worker& worker) try {
    const auto deadline =
        arguments.time ? std::optional(std::chrono::steady_clock::now() + *arguments.time) : std::nullopt;
    const TimeLimit limit(deadline, {});
    const QString mutant = readSource(arguments.mutant);
    const auto subject = compileOriginal(arguments, worker, limit.token());
    try {
        return referee({worker, *subject, limit.token()}, mutant, {arguments.seed, deadline});
    } catch (const InputError& error) {
        throw InputError(arguments.mutant + ": " + error.message());
    }
} catch (const Cancelled&) {
    return {Ruling::Undecided, {}, Tr::tr("The time ran out. The mutant may still differ.")};
}

ExitStatus runReferee(const RefereeArguments& arguments, const CliCall& call) {
    const Decision decision = decide(arguments, call.services.worker);
    return call.reply(decisionJson(decision), {decisionText(decision)});
}

} // namespace

void addReferee(CliCommand program) {
    const auto arguments = std::make_shared<RefereeArguments>();
    program.add("referee", Tr::tr("Find a test that tells a mutant from its class"), runReferee, arguments)
        .required("ORIGINAL", "FILE", Tr::tr("The class"), arguments->original)
        .required("MUTANT", "FILE", Tr::tr("The changed class"), arguments->mutant)
        .integer<std::chrono::seconds>("--seconds", 1, 3600,
                                       Tr::tr("Answer within this time, instead of after a fixed number of tries"),
                                       arguments->time)
        .integer<quint64>("--seed", 0, std::numeric_limits<quint32>::max(),
                          CliCommand::withDefault(Tr::tr("Decides the search"), "0"), arguments->seed)
        .runsJava();
}

} // namespace duel
