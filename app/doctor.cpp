#include "app/doctor.h"

#include "engine/base/tr.h"
#include "engine/doctor/doctor.h"

#include <QJsonArray>

namespace duel {
namespace {

ExitStatus checkSetUp(Services& services, const Invocation& call) {
    const std::vector<Diagnosis> found = diagnose(services.worker, services.packs, dataFolder(), {});
    const bool ok = problemsIn(found) == 0;
    if (call.json) {
        QJsonArray checks;
        for (const Diagnosis& each : found)
            checks << QJsonObject{
                {"name", nameOf(each.part)}, {"state", nameOf(each.health)}, {"message", each.message}};
        printJson({{"ok", ok}, {"version", DUEL_VERSION}, {"checks", checks}});
    } else {
        print(doctorsReport(found));
    }
    return ok ? ExitStatus::Done : ExitStatus::CheckFailed;
}

} // namespace

void addDoctor(CliCommand program) {
    program.add("doctor", Tr::tr("Check the JDK, the jars, the sandbox and the data folder"), checkSetUp);
}

} // namespace duel
