#include "engine/process/sandbox.h"

#include <QStandardPaths>

namespace duel {

std::optional<Command> sandboxed(const Command& command, const QStringList& readable) {
    constexpr int scratchBytes = 32 << 20;
    const QString bubblewrap = QStandardPaths::findExecutable("bwrap");
    if (bubblewrap.isEmpty())
        return std::nullopt;

    // Child gives it a session without a terminal, so --new-session is not needed, and would escape the group kill.
    QStringList arguments{"--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--proc", "/proc", "--dev",
                          "/dev"};
    for (const char* path : {"/usr/lib", "/usr/lib64", "/lib", "/lib64", "/etc/ld.so.cache"})
        arguments << "--ro-bind-try" << path << path;
    for (const QString& path : readable)
        arguments << "--ro-bind" << path << path;
    arguments << "--size" << QString::number(scratchBytes) << "--tmpfs" << sandboxScratch << "--chdir"
              << sandboxScratch;
    for (const char* path : {"/proc", "/dev", "/"})
        arguments << "--remount-ro" << path;
    arguments << "--" << command.program << command.arguments;
    return Command{bubblewrap, arguments, command.environment};
}

bool isSandboxFailure(const QString& printed) {
    return printed.startsWith("bwrap:");
}

} // namespace duel
