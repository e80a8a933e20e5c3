#include "app/referee.h"

#include "engine/base/tr.h"
#include "engine/java/source_files.h"
#include "engine/judge/subject_loader.h"
#include "engine/referee/referee.h"

#include <limits>

namespace duel {
namespace {

struct Dispute {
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

ExitStatus settle(const Dispute& dispute, Worker& worker, bool json) {
    const QString mutant = readSource(dispute.mutant);
    const CompiledSubject subject(loadSubject(dispute.original, worker), worker, {});
    try {
        printDecision(referee({worker, subject}, mutant, dispute.seed, dispute.time), json);
    } catch (const InputError& error) {
        throw InputError(dispute.mutant + ": " + error.message());
    }
    return ExitStatus::Done;
}

} // namespace

void addReferee(CliCommand program) {
    const auto dispute = std::make_shared<Dispute>();
    CliCommand command = program.add(
        "referee", Tr::tr("Find a test that tells a mutant from its class"),
        [dispute](Services& services, const Invocation& call) { return settle(*dispute, services.worker, call.json); });
    command.text("ORIGINAL", "FILE", Tr::tr("The class"), CliCommand::Count::Required,
                 [dispute](const QString& path) { dispute->original = path; });
    command.text("MUTANT", "FILE", Tr::tr("The changed class"), CliCommand::Count::Required,
                 [dispute](const QString& path) { dispute->mutant = path; });
    command.integer("--seconds", 1, 3600, Tr::tr("Search for this long, instead of a fixed number of tries"),
                    [dispute](qint64 seconds) { dispute->time = std::chrono::seconds(seconds); });
    command.integer("--seed", 0, std::numeric_limits<quint32>::max(),
                    CliCommand::withDefault(Tr::tr("Decides the search"), "0"),
                    [dispute](qint64 seed) { dispute->seed = seed; });
    command.runsJava();
}

} // namespace duel
