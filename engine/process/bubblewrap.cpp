#include "engine/process/bubblewrap.h"

#include "engine/base/paths.h"
#include "engine/base/tr.h"
#include "engine/process/system.h"

#include <QFile>
#include <QStandardPaths>

namespace duel {
namespace {

constexpr auto installBubblewrap = "sudo apt-get install bubblewrap";

QString adviceForRefusal(const QString& kernelSettings) {
    const auto setting = [&](QString name) {
        QFile file(kernelSettings + '/' + name.replace('.', '/'));
        return file.open(QIODevice::ReadOnly) ? file.readAll().trimmed() : QByteArray();
    };
    for (const auto& [name, value] :
         {std::pair{"kernel.unprivileged_userns_clone", "1"}, std::pair{"user.max_user_namespaces", "10000"}})
        if (setting(name) == "0")
            return Tr::tr("User namespaces are switched off. An administrator can switch them on:") +
                   QString("\necho %1=%2 | sudo tee -a /etc/sysctl.d/60-bubblewrap.conf\nsudo sysctl --system")
                       .arg(name, value);
    // The profile names the system's bubblewrap: one for a file of the user's would lift the restriction altogether.
    if (setting("kernel.apparmor_restrict_unprivileged_userns") == "1")
        return Tr::tr("AppArmor restricts user namespaces here, as on Ubuntu 24.04 and later. An administrator can "
                      "allow them for bubblewrap, and so for every program that uses it:") +
               '\n' + installBubblewrap +
               "\necho 'abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }' | "
               "sudo tee /etc/apparmor.d/bwrap\nsudo apparmor_parser -r /etc/apparmor.d/bwrap";
    return Tr::tr("Ask the administrator to allow unprivileged user namespaces. A container or a chroot often forbids "
                  "them.");
}

} // namespace

QString findBubblewrap() {
    const QString found = QStandardPaths::findExecutable("bwrap");
    return found.isEmpty() ? QStandardPaths::findExecutable("bwrap", {libraryFolder()}) : found;
}

bool isSandboxFailure(const QString& printed) {
    return printed.startsWith("bwrap:");
}

QString whyNoSandbox(const std::optional<QString>& message, const QString& kernelSettings) {
    if (!message)
        return Tr::tr("Mutants and tests run in a sandbox, which needs bubblewrap. Install it, on Debian with:") +
               '\n' + installBubblewrap;
    return Tr::tr("Mutants and tests run in a sandbox, and this system does not let bubblewrap make one (%1).")
               .arg(*message) +
           ' ' + adviceForRefusal(kernelSettings);
}

std::optional<QString> trySandbox(const QStringList& arguments) {
    constexpr std::chrono::minutes limit{1};
    const QString bubblewrap = findBubblewrap();
    if (bubblewrap.isEmpty())
        return whyNoSandbox(std::nullopt);
    Child trial({bubblewrap, arguments + QStringList{"--", systemShell, "-c", ":"}});
    if (trial.wait(std::chrono::steady_clock::now() + limit, {}) == 0)
        return std::nullopt;
    return whyNoSandbox(trial.finish());
}

} // namespace duel
