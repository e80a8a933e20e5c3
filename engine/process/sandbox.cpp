#include "engine/process/sandbox.h"

#include "engine/process/bubblewrap.h"
#include "engine/process/landlock.h"
#include "engine/process/process_filter.h"
#include "engine/process/system.h"

#include <QDir>

namespace duel {
namespace {

constexpr int scratchBytes = 32 << 20;
/// Stacks count as data, so this bounds threads too.
constexpr int dataBytes = 1 << 30;

QStringList systemFiles() {
    QStringList paths{"/usr/lib", "/usr/lib64", "/lib", "/lib64", "/etc/ld.so.cache"};
    // A distribution's JDK links to its configuration there.
    for (const QFileInfo& folder : QDir("/etc").entryInfoList({"java*", "crypto-policies"}, QDir::Dirs))
        paths << folder.filePath();
    return paths;
}

QStringList gameSandboxArguments(const QStringList& readable) {
    // Child gives it a session without a terminal, so --new-session is not needed, and would escape the group kill.
    QStringList arguments{"--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--proc", "/proc", "--dev",
                          "/dev"};
    for (const QString& path : systemFiles())
        arguments << "--ro-bind-try" << path << path;
    for (const QString& path : readable)
        arguments << "--ro-bind" << path << path;
    arguments << "--size" << QString::number(scratchBytes) << "--tmpfs" << sandboxScratch << "--chdir"
              << sandboxScratch;
    for (const char* path : {"/proc", "/dev", "/"})
        arguments << "--remount-ro" << path;
    return arguments;
}

} // namespace

std::optional<Command> underBubblewrap(const Command& command, const QStringList& readable) {
    const QString bubblewrap = findBubblewrap();
    if (bubblewrap.isEmpty())
        return std::nullopt;
    QStringList arguments = shellArguments(QString("ulimit -d %1 2>/dev/null; exec \"$@\"").arg(dataBytes >> 10));
    arguments << "sh" << bubblewrap << "--seccomp"
              << "3" << gameSandboxArguments(readable) << "--" << command.program << command.arguments;
    return Command{.program = systemShell,
                   .arguments = arguments,
                   .environment = command.environment,
                   .attachment = noProcessesFilter()};
}

Command underLandlock(const Command& command, const QStringList& readable) {
    return confinedByLandlock(command, systemFiles() + readable, scratchBytes, dataBytes);
}

std::optional<QString> bubblewrapProblem() {
    return trySandbox(gameSandboxArguments({systemShell}));
}

} // namespace duel
