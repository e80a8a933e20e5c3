#pragma once

#include "app/console.h"
#include "app/services.h"

#include <functional>
#include <variant>

namespace CLI {
class App;
}

namespace duel {

/// What a subcommand works with, and how it is to answer.
struct CliCall {
    Services& services;
    bool json = false;
    bool unsandboxed = false;

    /// Prints the object for `--json`, and otherwise the lines. Returns the status.
    ExitStatus reply(const QJsonObject& object, const QStringList& lines, ExitStatus status = ExitStatus::Done) const;
};

/// What the command line asked for.
struct Invocation {
    using Action = std::function<ExitStatus(const CliCall&)>;

    Action action{}; ///< Empty if no subcommand was given.
    QString path{};  ///< For the window to open.
    bool json = false;
    bool unsandboxed = false;
    std::optional<QString> profile{};
};

/// A handle on the program or on one of its subcommands, through which each declares its arguments. Their values are
/// checked and stored in the targets during parsing. A name without dashes is a positional argument.
class CliCommand {
public:
    enum class Count { Optional, Required, Repeated };

    CliCommand(CLI::App& parser, Invocation& invocation);

    /// A subcommand that only holds others.
    CliCommand group(const char* name, const QString& help);
    /// A subcommand that does something. It takes `--json`.
    CliCommand add(const char* name, const QString& help, Invocation::Action action);
    /// The same for work that takes arguments. It keeps them alive, so their fields can be targets.
    template <typename Work, typename Arguments>
    CliCommand add(const char* name, const QString& help, Work work, std::shared_ptr<Arguments> arguments) {
        return add(name, help, [work, arguments](const CliCall& call) { return work(*arguments, call); });
    }

    /// Offers `--no-sandbox`.
    CliCommand runsJava();
    /// Offers `--profile`.
    CliCommand usesProfile();
    /// Requires GAME.
    CliCommand takesGame(GameId& target);
    /// Requires ROOM.
    CliCommand takesRoom(int& target);

    /// `take` refuses a value by throwing `InputError`.
    CliCommand text(const char* name, const QString& placeholder, const QString& help, Count count,
                    const std::function<void(const QString&)>& take);
    CliCommand required(const char* name, const QString& placeholder, const QString& help, QString& target);
    /// An argument that takes all words that follow, and at least one.
    CliCommand list(const char* name, const QString& placeholder, const QString& help, QStringList& target,
                    Count count = Count::Required);

    template <typename Text>
    CliCommand optional(const char* name, const QString& placeholder, const QString& help, Text& target) {
        return text(name, placeholder, help, Count::Optional, [&target](const QString& value) { target = value; });
    }

    template <typename Value>
    CliCommand flag(const char* name, const QString& help, Value& target, Value value = true) {
        return onFlag(name, help, [&target, value] { target = value; });
    }

    /// `Value` is the type of the number, such as `int` or a unit of time.
    template <typename Value, typename Target>
    CliCommand integer(const char* name, qint64 least, qint64 most, const QString& help, Target& target,
                       Count count = Count::Optional) {
        return text(name, "N", help, count, [least, most, &target](const QString& value) {
            target = static_cast<Value>(integerIn(value, least, most));
        });
    }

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
    CliCommand onFlag(const char* name, const QString& help, const std::function<void()>& take);
    static qint64 integerIn(const QString& value, qint64 least, qint64 most);
    static qsizetype indexIn(const QStringList& names, const QString& name);

    CLI::App& parser_;
    Invocation& invocation_;
};

/// Parses the arguments against the commands that `declare` adds. Returns an exit status instead if that was all there
/// was to do: help, the version or a usage error has then been printed.
std::variant<Invocation, ExitStatus> parseCommandLine(int argc, char** argv, void (*declare)(CliCommand));

} // namespace duel
