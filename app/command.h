#pragma once

#include "app/console.h"
#include "app/services.h"

#include <functional>
#include <variant>

namespace CLI {
class App;
}

namespace duel {

/// What the command line asked for.
struct Invocation {
    using Action = std::function<ExitStatus(Services&, const Invocation&)>;

    Action action{}; ///< Empty if no subcommand was given.
    QString path{};  ///< For the window to open.
    bool json = false;
    bool unsandboxed = false;
    std::optional<QString> profile{};
};

/// A handle on the program or on one of its subcommands, through which each declares its arguments. Their values are
/// checked and handed to the callbacks during parsing. A name without dashes is a positional argument.
class CliCommand {
public:
    enum class Count { Optional, Required, Repeated };

    CliCommand(CLI::App& parser, Invocation& invocation);

    /// A subcommand that only holds others.
    CliCommand group(const char* name, const QString& help);
    /// A subcommand that does something. It takes `--json`.
    CliCommand add(const char* name, const QString& help, Invocation::Action action);

    /// Offers `--no-sandbox`.
    void runsJava();
    /// Offers `--profile`.
    void usesProfile();

    void flag(const char* name, const QString& help, const std::function<void()>& take);
    /// `take` refuses a value by throwing `InputError`.
    void text(const char* name, const QString& placeholder, const QString& help, Count count,
              const std::function<void(const QString&)>& take);
    /// A positional argument that takes all remaining words, and at least one.
    void list(const char* name, const QString& placeholder, const QString& help,
              const std::function<void(const QString&)>& take);
    void integer(const char* name, qint64 least, qint64 most, const QString& help,
                 const std::function<void(qint64)>& take, Count count = Count::Optional);

    /// The target's present value is shown as the default. The names are those of the values that may be chosen.
    template <typename Enum>
    void choice(const char* name, const QString& help, Enum& target, const QStringList& names = namesOf<Enum>()) {
        text(name, names.join('|'), withDefault(help, nameOf(target)), Count::Optional,
             [&target, names](const QString& value) { target = oneOf<Enum>(names.at(indexIn(names, value))); });
    }

    /// Throws `InputError` for any other name.
    template <typename Enum>
    static Enum oneOf(const QString& name) {
        return static_cast<Enum>(indexIn(namesOf<Enum>(), name));
    }

    static QString withDefault(const QString& help, const QString& value);

private:
    static qsizetype indexIn(const QStringList& names, const QString& name);

    CLI::App& parser_;
    Invocation& invocation_;
};

/// Parses the arguments against the commands that `declare` adds. Returns an exit status instead if that was all there
/// was to do: help, the version or a usage error has then been printed.
std::variant<Invocation, ExitStatus> parseCommandLine(int argc, char** argv, void (*declare)(CliCommand));

} // namespace duel
