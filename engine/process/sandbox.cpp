#include "engine/process/sandbox.h"

#include "engine/process/bubblewrap.h"
#include "engine/process/process_filter.h"
#include "engine/process/system.h"

#include <QDir>

namespace duel {
namespace {

QStringList gameSandboxArguments(QStringList readable) {
    constexpr int scratchBytes = 32 << 20;
    // Child gives it a session without a terminal, so --new-session is not needed, and would escape the group kill.
    QStringList arguments{"--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--proc", "/proc", "--dev",
                          "/dev"};
    for (const char* path : {"/usr/lib", "/usr/lib64", "/lib", "/lib64", "/etc/ld.so.cache"})
        arguments << "--ro-bind-try" << path << path;
    // A distribution's JDK links to its configuration there.
    for (const QFileInfo& folder : QDir("/etc").entryInfoList({"java*", "crypto-policies"}, QDir::Dirs))
        readable << folder.filePath();
    for (const QString& path : std::as_const(readable))
        arguments << "--ro-bind" << path << path;
    arguments << "--size" << QString::number(scratchBytes) << "--tmpfs" << sandboxScratch << "--chdir"
              << sandboxScratch;
    for (const char* path : {"/proc", "/dev", "/"})
        arguments << "--remount-ro" << path;
    return arguments;
}

} // namespace

std::optional<Command> sandboxed(const Command& command, const QStringList& readable) {
    const QString bubblewrap = findBubblewrap();
    if (bubblewrap.isEmpty())
        return std::nullopt;
    // Stacks count as data, so this bounds threads too.
    constexpr int dataKilobytes = 1 << 20;
    QStringList arguments = shellArguments(QString("ulimit -d %1 2>/dev/null; exec \"$@\"").arg(dataKilobytes));
    arguments << "sh" << bubblewrap << "--seccomp"
              << "3" << gameSandboxArguments(readable) << "--" << command.program << command.arguments;
    return Command{.program = systemShell,
                   .arguments = arguments,
                   .environment = command.environment,
                   .attachment = noProcessesFilter()};
}

std::optional<QString> sandboxProblem() {
    return trySandbox(gameSandboxArguments({systemShell}));
}

} // namespace duel
