#include "app/command.h"

#include "engine/base/tr.h"

#include <CLI/CLI.hpp>
#include <QFileInfo>

namespace duel {

ExitStatus CliCall::reply(const QJsonObject& object, const QStringList& lines, ExitStatus status) const {
    if (json)
        printJson(object);
    else
        std::ranges::for_each(lines, print);
    return status;
}

CliCommand::CliCommand(CLI::App& parser, Invocation& invocation) : parser_(parser), invocation_(invocation) {
    parser.set_help_flag("-h,--help", Tr::tr("Show this help").toStdString());
    parser.set_version_flag("--version", "mutant-duel " DUEL_VERSION, Tr::tr("Show the version").toStdString());
}

CliCommand CliCommand::group(const char* name, const QString& help) {
    CLI::App& parser = *parser_.add_subcommand(name, help.toStdString());
    // This runs after the check for unknown words, so a misspelt subcommand is named rather than called missing.
    parser.callback([&parser] {
        if (parser.get_subcommands().empty())
            throw CLI::RequiredError::Subcommand(1);
    });
    return {parser, invocation_};
}

CliCommand CliCommand::add(const char* name, const QString& help, Invocation::Action action) {
    CLI::App& parser = *parser_.add_subcommand(name, help.toStdString());
    parser.callback([&invocation = invocation_, action = std::move(action)] { invocation.action = action; });
    return CliCommand(parser, invocation_).flag("--json", Tr::tr("Print JSON"), invocation_.json);
}

CliCommand CliCommand::runsJava() {
    return flag("--no-sandbox", Tr::tr("Where no sandbox can be had, run Java code with all your own rights"),
                invocation_.unsandboxed);
}

CliCommand CliCommand::usesProfile() {
    return optional("--profile", "NAME",
                    withDefault(Tr::tr("Whose games and progress"), Tr::tr("the profile that was chosen last")),
                    invocation_.profile);
}

CliCommand CliCommand::takesGame(GameId& target) {
    return integer<GameId>("GAME", 1, std::numeric_limits<int>::max(),
                           Tr::tr("The game's number, as \"game list\" shows it"), target, Count::Required);
}

CliCommand CliCommand::takesRoom(int& target) {
    return integer<int>("ROOM", 1, std::numeric_limits<int>::max(),
                        Tr::tr("The room's number, as \"room list\" shows it"), target, Count::Required);
}

CliCommand CliCommand::onFlag(const char* name, const QString& help, const std::function<void()>& take) {
    parser_.add_flag_callback(name, take, help.toStdString());
    return *this;
}

CliCommand CliCommand::text(const char* name, const QString& placeholder, const QString& help, Count count,
                            const std::function<void(const QString&)>& take) {
    const auto takeAll = [name, take](const CLI::results_t& values) {
        try {
            for (const std::string& value : values)
                take(QString::fromStdString(value));
        } catch (const InputError& error) {
            throw CLI::ValidationError(name, error.what());
        }
        return true;
    };
    parser_.add_option(name, CLI::callback_t(takeAll), help.toStdString())
        ->type_name(placeholder.toStdString())
        ->required(count == Count::Required)
        ->multi_option_policy(count == Count::Repeated ? CLI::MultiOptionPolicy::TakeAll
                                                       : CLI::MultiOptionPolicy::Throw);
    return *this;
}

CliCommand CliCommand::required(const char* name, const QString& placeholder, const QString& help, QString& target) {
    return text(name, placeholder, help, Count::Required, [&target](const QString& value) { target = value; });
}

CliCommand CliCommand::list(const char* name, const QString& placeholder, const QString& help, QStringList& target,
                            Count count) {
    text(name, placeholder, help, Count::Repeated, [&target](const QString& value) { target << value; });
    parser_.get_option(name)->required(count == Count::Required)->expected(1, -1)->allow_extra_args();
    return *this;
}

qint64 CliCommand::integerIn(const QString& value, qint64 least, qint64 most) {
    bool isNumber = false;
    const qint64 parsed = value.toLongLong(&isNumber);
    if (!isNumber || parsed < least || parsed > most)
        throw InputError(Tr::tr("\"%1\" is not a whole number from %2 to %3.")
                             .arg(value, QString::number(least), QString::number(most)));
    return parsed;
}

QString CliCommand::withDefault(const QString& help, const QString& value) {
    return Tr::tr("%1 (default: %2)").arg(help, value);
}

qsizetype CliCommand::indexIn(const QStringList& names, const QString& name) {
    if (!names.contains(name))
        throw InputError(Tr::tr("\"%1\" is not one of: %2.").arg(name, names.join(", ")));
    return names.indexOf(name);
}

std::variant<Invocation, ExitStatus> parseCommandLine(int argc, char** argv, void (*declare)(CliCommand)) {
    CLI::App parser(Tr::tr("Mutant Duel: plant bugs in a Java class, and catch them with tests.\n"
                           "With no subcommand, it opens the window.")
                        .toStdString(),
                    "mutant-duel");
    parser.require_subcommand(0, 1);
    parser.group(Tr::tr("Subcommands").toStdString());
    parser.option_defaults()->group(Tr::tr("Options").toStdString());
    parser.get_formatter()->label("Usage", Tr::tr("Usage").toStdString());
    parser.get_formatter()->label("Positionals", Tr::tr("Positionals").toStdString());
    parser.get_formatter()->label("REQUIRED", Tr::tr("REQUIRED").toStdString());
    Invocation invocation;
    CliCommand program(parser, invocation);
    program.text("PATH", {}, Tr::tr("A .java file, a pack or a project, to open in the window"),
                 CliCommand::Count::Optional, [&invocation](const QString& path) {
                     if (!QFileInfo::exists(path))
                         throw InputError(Tr::tr("\"%1\" is neither a subcommand nor a file or a folder.").arg(path));
                     invocation.path = path;
                 });
    declare(program);
    try {
        parser.parse(argc, argv);
        if (const QString& path = invocation.path; !path.isEmpty() && invocation.action)
            throw CLI::ExtrasError(std::vector{path.toStdString()});
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? ExitStatus::Done : ExitStatus::BadInput;
    }
    return invocation;
}

} // namespace duel
