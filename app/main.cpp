#include "app/subcommands.h"
#include "engine/base/language.h"
#include "engine/base/tr.h"
#include "engine/store/profile_store.h"
#include "ui/shell/window.h"

#include <QApplication>

#include <cstdlib>

namespace duel {
namespace {

void declareCommands(CliCommand program) {
    program.runsJava();
    addGameCommands(program);
    addRoomCommands(program);
    addProfileCommands(program);
    addReferee(program);
    addAnalysisCommands(program);
    addPerlCommands(program);
    addPackCommands(program);
    addHandIn(program);
    addCheckFiles(program);
    addGrade(program);
    addDoctor(program);
}

void setUpApplication() {
    QCoreApplication::setApplicationName("mutant-duel");
    QCoreApplication::setApplicationVersion(DUEL_VERSION);
    installLanguage();
}

ExitStatus perform(const Invocation& invocation) {
    try {
        Services services;
        if (invocation.unsandboxed) {
            services.worker.allowUnsandboxed();
            services.computersWorker.allowUnsandboxed();
        }
        if (invocation.profile) {
            const ProfileId profile = ProfileStore(dataFolder()).find(*invocation.profile).id;
            services.store.setProfile(profile);
            services.progress.setProfile(profile);
        }
        return invocation.action({services, invocation.json, invocation.unsandboxed});
    } catch (const InputError& error) {
        warn(explain(error));
        return ExitStatus::BadInput;
    } catch (const Error& error) {
        warn(explain(error));
        return ExitStatus::EngineFailed;
    }
}

/// Qt aborts when it reaches no display, and only a message handler hears of it first.
void exitIfNoDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtWarningMsg || type == QtCriticalMsg)
        warn(message.trimmed());
    if (type != QtFatalMsg)
        return;
    warn(Tr::tr("The window cannot open, because no display could be reached. Start Mutant Duel from a desktop, or "
                "play without a window: see mutant-duel game --help."));
    std::_Exit(static_cast<int>(ExitStatus::BadInput));
}

ExitStatus openWindow(int argc, char** argv, Invocation invocation) {
    const QtMessageHandler usual = qInstallMessageHandler(exitIfNoDisplay);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usual);
    setUpApplication();
    invocation.action = [path = invocation.path](const CliCall& call) {
        Services& services = call.services;
        return static_cast<ExitStatus>(runWindow(services.store, services.worker, services.computersWorker,
                                                 services.packs, {path, call.unsandboxed}));
    };
    return perform(invocation);
}

ExitStatus runProgram(int argc, char** argv) {
    // Only the window needs a display, so it gets its own application once this one has gone.
    int nameOnly = 1;
    std::optional<QCoreApplication> application(std::in_place, nameOnly, argv);
    setUpApplication();
    const auto parsed = parseCommandLine(argc, argv, declareCommands);
    const auto* invocation = std::get_if<Invocation>(&parsed);
    if (invocation == nullptr)
        return *std::get_if<ExitStatus>(&parsed);
    if (invocation->action)
        return perform(*invocation);
    application.reset();
    return openWindow(nameOnly, argv, *invocation);
}

} // namespace
} // namespace duel

int main(int argc, char** argv) {
    try {
        return static_cast<int>(duel::runProgram(argc, argv));
    } catch (const std::exception& error) {
        duel::warn(duel::Tr::tr("Mutant Duel failed unexpectedly: %1").arg(error.what()));
        return static_cast<int>(duel::ExitStatus::EngineFailed);
    }
}
