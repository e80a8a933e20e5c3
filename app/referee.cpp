#include "app/referee.h"

#include "engine/base/tr.h"
#include "engine/java/source_files.h"
#include "engine/judge/subject_loader.h"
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

void printDecision(const Decision& decision, bool json) {
    if (json) {
        QJsonObject object{{"verdict", nameOf(decision.ruling)}};
        if (!decision.test.isEmpty())
            object["test"] = decision.test;
        if (!decision.reason.isEmpty())
            object[decision.ruling == Ruling::Equivalent ? "proof" : "message"] = decision.reason;
        printJson(object);
    } else if (decision.ruling == Ruling::Different) {
        print((Tr::tr("Different: this test kills the mutant.") + ' ' + decision.reason).trimmed() + "\n\n" +
              decision.test.trimmed());
    } else {
        print((decision.ruling == Ruling::Equivalent ? Tr::tr("Equivalent: %1") : Tr::tr("Undecided: %1"))
                  .arg(decision.reason));
    }
}

ExitStatus runReferee(const RefereeArguments& arguments, Worker& worker, bool json) {
    const QString mutant = readSource(arguments.mutant);
    const CompiledSubject subject(loadSubject(arguments.original, worker), worker, {});
    try {
        printDecision(referee({worker, subject}, mutant, arguments.seed, arguments.time), json);
    } catch (const InputError& error) {
        throw InputError(arguments.mutant + ": " + error.message());
    }
    return ExitStatus::Done;
}

} // namespace

void addReferee(CliCommand program) {
    const auto arguments = std::make_shared<RefereeArguments>();
    CliCommand command = program.add("referee", Tr::tr("Find a test that tells a mutant from its class"),
                                     [arguments](Services& services, const Invocation& call) {
                                         return runReferee(*arguments, services.worker, call.json);
                                     });
    command.text("ORIGINAL", "FILE", Tr::tr("The class"), CliCommand::Count::Required,
                 [arguments](const QString& path) { arguments->original = path; });
    command.text("MUTANT", "FILE", Tr::tr("The changed class"), CliCommand::Count::Required,
                 [arguments](const QString& path) { arguments->mutant = path; });
    command.integer("--seconds", 1, 3600, Tr::tr("Search for this long, instead of a fixed number of tries"),
                    [arguments](qint64 seconds) { arguments->time = std::chrono::seconds(seconds); });
    command.integer("--seed", 0, std::numeric_limits<quint32>::max(),
                    CliCommand::withDefault(Tr::tr("Decides the search"), "0"),
                    [arguments](qint64 seed) { arguments->seed = seed; });
    command.runsJava();
}

} // namespace duel
