#include "engine/doctor/doctor.h"

#include "engine/base/enum_texts.h"
#include "engine/base/paths.h"
#include "engine/base/tr.h"
#include "engine/game/game.h"
#include "engine/judge/judge.h"
#include "engine/jvm/installation.h"
#include "engine/jvm/worker.h"
#include "engine/packs/format/pack_library.h"
#include "engine/process/bubblewrap.h"
#include "engine/process/landlock.h"
#include "engine/process/sandbox.h"
#include "engine/store/database.h"

#include <QSysInfo>

namespace duel {
namespace {

QString examineJdk() {
    const QString jdk = findJdk(JdkChoice::OwnFirst);
    return Tr::tr("Version %1, in %2").arg(QString::number(jdkVersion(jdk)), jdk);
}

QString examineJars() {
    const auto count = static_cast<int>(findJars("test").size() + findJars("worker").size());
    return Tr::tr("%n jar(s) in %1", nullptr, count).arg(shareFolder() + "/jars");
}

QString examineSandbox() {
    const std::optional<QString> problem = bubblewrapProblem();
    if (!problem)
        return Tr::tr("%1 can make one.").arg(findBubblewrap());
    if (const std::optional<QString> noLandlock = whyNoLandlock())
        throw EngineError(*noLandlock + ' ' + *problem);
    return Tr::tr("Games, rooms and grading use Landlock and seccomp. Only the analysis of a project needs more:") +
           '\n' + *problem;
}

/// Runs a test that uses the test libraries, to find a JDK or a jar that is installed but broken.
QString examineMove(Worker& worker, const std::stop_token& stop) {
    const Subject subject{{}, "Pulse", "public class Pulse { int beat(Runnable heart) { heart.run(); return 60; } }"};
    const QString test = "class PulseTest { @org.junit.jupiter.api.Test void test() {\n"
                         "    int rate = new Pulse().beat(org.mockito.Mockito.mock(Runnable.class));\n"
                         "    org.assertj.core.api.Assertions.assertThat(rate).isEqualTo(60);\n"
                         "    org.hamcrest.MatcherAssert.assertThat(rate, org.hamcrest.Matchers.is(60));\n"
                         "    com.google.common.truth.Truth.assertWithMessage(\"rate\").that(rate);\n"
                         "} }\n";
    const auto outcome = Judge(worker).tryOut(Game({subject}).state(), {MoveKind::Defend, test}, stop);
    if (const auto* rejection = std::get_if<Rejection>(&outcome))
        throw EngineError(Tr::tr("A test that must pass was refused. Install the program and its JDK again.") + '\n' +
                          rejection->message);
    return Tr::tr("A class and a test were compiled and run.");
}

QString examineExercises(const PackLibrary& packs) {
    int exercises = 0;
    for (const LocatedPack& each : packs.list()) {
        if (each.origin != PackOrigin::BuiltIn)
            continue;
        if (!each.problems.empty())
            throw EngineError(Tr::tr("The pack in %1 is damaged. Install the program again.").arg(each.folder));
        exercises += static_cast<int>(each.pack.exercises().size());
    }
    if (exercises == 0)
        throw EngineError(Tr::tr("The course is missing from %1. Install the program again.").arg(shareFolder()));
    return Tr::tr("%n exercise(s) in %1", nullptr, exercises).arg(shareFolder() + "/exercises");
}

QString examineData(const QString& folder) {
    // The transaction is never committed: it only checks that the database is writable.
    Transaction transaction(folder, Transaction::Access::CheckedWrite);
    transaction.run("CREATE TABLE doctors_trial (nothing_at_all)");
    return Tr::tr("Games can be read and stored in %1").arg(folder);
}

Diagnosis examined(SetUpPart part, const std::function<QString()>& examine) {
    try {
        return {part, Health::Ok, examine()};
    } catch (const Error& error) {
        return {part, Health::Failed, error.message()};
    }
}

} // namespace

QString Diagnosis::title() const {
    return textFor(part, {{SetUpPart::Jdk, Tr::tr("JDK")},
                          {SetUpPart::Jars, Tr::tr("Java libraries")},
                          {SetUpPart::Sandbox, Tr::tr("Sandbox")},
                          {SetUpPart::Trial, Tr::tr("Trial move")},
                          {SetUpPart::Exercises, Tr::tr("Exercises")},
                          {SetUpPart::Data, Tr::tr("Data folder")}});
}

QString Diagnosis::verdict() const {
    return textFor(
        health,
        {{Health::Ok, Tr::tr("Fine")}, {Health::Failed, Tr::tr("Problem")}, {Health::Skipped, Tr::tr("Not tried")}});
}

std::vector<Diagnosis> diagnose(Worker& worker, const PackLibrary& packs, const QString& dataFolder,
                                const std::stop_token& stop) {
    std::vector found{examined(SetUpPart::Jdk, examineJdk), examined(SetUpPart::Jars, examineJars),
                      examined(SetUpPart::Sandbox, examineSandbox)};
    found.push_back(problemsIn(found) == 0
                        ? examined(SetUpPart::Trial, [&] { return examineMove(worker, stop); })
                        : Diagnosis{SetUpPart::Trial, Health::Skipped,
                                    Tr::tr("It needs the JDK, the Java libraries and the sandbox.")});
    found.push_back(examined(SetUpPart::Exercises, [&] { return examineExercises(packs); }));
    found.push_back(examined(SetUpPart::Data, [&] { return examineData(dataFolder); }));
    return found;
}

int problemsIn(const std::vector<Diagnosis>& diagnoses) {
    return static_cast<int>(std::ranges::count(diagnoses, Health::Failed, &Diagnosis::health));
}

QString conclusionOf(const std::vector<Diagnosis>& diagnoses) {
    const int problems = problemsIn(diagnoses);
    return problems == 0 ? Tr::tr("Everything is ready to play.")
                         : Tr::tr("%n problem(s) must be mended.", nullptr, problems);
}

QString doctorsReport(const std::vector<Diagnosis>& diagnoses) {
    QStringList lines{QString("Mutant Duel %1, Qt %2, %3")
                          .arg(QCoreApplication::applicationVersion(), qVersion(), QSysInfo::prettyProductName()),
                      {}};
    for (const Diagnosis& each : diagnoses)
        lines << each.title() + ": " + each.verdict() << "    " + QString(each.message).replace('\n', "\n    ");
    return (lines << QString() << conclusionOf(diagnoses)).join('\n');
}

} // namespace duel
