#include "app/game/options.h"

#include "engine/base/tr.h"
#include "engine/game/option_limits.h"

#include <limits>
#include <set>

namespace duel {
namespace {

std::vector<Library> librariesNamed(const QString& list) {
    std::set<Library> libraries;
    if (list != "none")
        for (const QString& name : list.split(','))
            libraries.insert(CliCommand::oneOf<Library>(name.trimmed()));
    return {libraries.begin(), libraries.end()};
}

void takeTestLimits(CliCommand command, TestLimits& limits) {
    command.integer<int>(
        "--assertions", 1, maxAssertionLimit,
        CliCommand::withDefault(Tr::tr("The most assertions in a test"), QString::number(limits.assertions)),
        limits.assertions);
    command.integer<int>(
        "--calls", 1, maxCallLimit,
        CliCommand::withDefault(Tr::tr("The most calls into the class"), QString::number(limits.calls)), limits.calls);
    command.text(
        "--libraries", "LIST",
        CliCommand::withDefault(Tr::tr("What tests may use besides JUnit, or \"none\""), namesOf<Library>().join(',')),
        CliCommand::Count::Optional, [&](const QString& list) { limits.libraries = librariesNamed(list); });
}

} // namespace

void takeGameOptions(CliCommand command, Options& options) {
    command.choice("--rules", Tr::tr("What a mutant may change"), options.rules);
    command.choice("--opponent", Tr::tr("How well the computer plays"), options.opponent);
    command.flag("--witness", Tr::tr("Each mutant must come with a test that kills it"), options.witnessRequired);
    takeTestLimits(command, options.testLimits);
    command.integer<quint32>("--seed", 0, std::numeric_limits<quint32>::max(), Tr::tr("Decides the computer's choices"),
                             options.seed);
}

} // namespace duel
