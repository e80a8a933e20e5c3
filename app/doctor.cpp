#include "app/subcommands.h"

#include "engine/base/json_array.h"
#include "engine/base/tr.h"
#include "engine/doctor/doctor.h"

namespace duel {
namespace {

QJsonObject diagnosisJson(const Diagnosis& found) {
    return {{"name", nameOf(found.part)}, {"state", nameOf(found.health)}, {"message", found.message}};
}

ExitStatus checkSetUp(const CliCall& call) {
    const std::vector<Diagnosis> found = diagnose(call.services.worker, call.services.packs, dataFolder(), {});
    const bool ok = problemsIn(found) == 0;
    return call.reply({{"ok", ok}, {"version", DUEL_VERSION}, {"checks", jsonArrayOf(found, diagnosisJson)}},
                      {doctorsReport(found)}, ok ? ExitStatus::Done : ExitStatus::CheckFailed);
}

} // namespace

void addDoctor(CliCommand program) {
    program.add("doctor", Tr::tr("Check the JDK, the jars, the sandbox and the data folder"), checkSetUp);
}

} // namespace duel
