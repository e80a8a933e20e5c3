#include "app/subcommands.h"

#include "app/game/options.h"
#include "engine/base/tr.h"
#include "engine/game/option_limits.h"
#include "engine/judge/subject_loader.h"
#include "engine/opponent/solo_setup.h"
#include "engine/packs/format/manifest_writer.h"
#include "engine/packs/play/compiled_exercise.h"

#include <QRandomGenerator>

namespace duel {
namespace {

struct NewGame {
    std::optional<QString> classFile{};
    std::optional<QString> exercise{};
    std::optional<Visibility> view{};
    Options options{.seed = QRandomGenerator::global()->generate()};
    TeamNames names{};
};

QString checkedPlayerName(const QString& given) {
    const QString name = tidiedName(given);
    if (name.isEmpty())
        throw InputError(Tr::tr("A player's name has 1 to %1 printable characters.").arg(longestGivenName));
    return name;
}

void takeOptions(CliCommand command, Options& options, TeamNames& names) {
    QStringList modes = namesOf<Mode>();
    modes.removeIf([](const QString& name) {
        const Mode mode = fromName<Mode>(name).value();
        return isPuzzle(mode) || isRoomGame(mode);
    });
    command.choice("--mode", Tr::tr("Free play, two people in turns, or the side that you take against the computer"),
                   options.mode, modes);
    takeGameOptions(command, options);
    command.flag("--hints", Tr::tr("Allow hints in a hot-seat game, as in every other mode"), options.hotSeatHints);
    command.integer<int>(
        "--rounds", 1, maxRounds,
        CliCommand::withDefault(Tr::tr("Rounds of a game with turns"), QString::number(options.rounds)),
        options.rounds);
    command.integer<std::chrono::minutes>("--minutes", 1, maxGameMinutes, Tr::tr("A time limit for the whole game"),
                                          options.timeLimit);
    command.text("--attacker", "NAME", Tr::tr("An attacker; repeat it for a team"), CliCommand::Count::Repeated,
                 [&](const QString& name) { names.attackers << checkedPlayerName(name); });
    command.text("--defender", "NAME", Tr::tr("A defender; repeat it for a team"), CliCommand::Count::Repeated,
                 [&](const QString& name) { names.defenders << checkedPlayerName(name); });
}

Options chosenOptions(const NewGame& wanted, GameStore& store, const FixedOptions& fixed = {}) {
    Options options = wanted.options;
    options.visibility = wanted.view ? *wanted.view : defaultVisibility(withFixed(options, fixed).mode, store.list());
    return options;
}

Setup setupFromExercise(const NewGame& wanted, const QString& name, Services& services) {
    const auto [id, exercise] = services.packs.findExercise(name);
    if (exercise.withholdsAnswer()) // A game's coach and debrief would tell it.
        throw InputError(Tr::tr("The teacher withholds the answer of %1, so no game can be played on it. Answer the "
                                "puzzle in the window, under Learn.")
                             .arg(id));
    Options chosen = chosenOptions(wanted, services.store, exercise.options);
    Setup setup = CompiledExercise(exercise, services.worker).setup(id, chosen, wanted.names);
    if (setup.options != chosen)
        warn(Tr::tr("The exercise fixes these options: %1.").arg(describeFixed(exercise.options)));
    return setup;
}

Setup setupFor(const NewGame& wanted, Services& services) {
    if (wanted.classFile && !wanted.exercise)
        return {loadSubject(*wanted.classFile, services.worker),
                chosenOptions(wanted, services.store),
                {},
                playersFor(wanted.options.mode, wanted.names)};
    if (wanted.exercise && !wanted.classFile)
        return setupFromExercise(wanted, *wanted.exercise, services);
    throw InputError(Tr::tr("Either --class FILE or --exercise PACK/NAME is required, and only one of them."));
}

ExitStatus startGame(const NewGame& wanted, const CliCall& call) {
    Services& services = call.services;
    const Setup setup = setupFor(wanted, services);
    const Subject& subject = setup.subject;
    const QStringList remarks = computerSide(setup.options.mode) ? remarksOn(subject, services.worker) : QStringList();
    const int id = number(services.store.create(setup));
    for (const QString& remark : remarks)
        warn(remark);
    const QString ready = Tr::tr("Game %1 on %2 is ready. Play it in the window, or with: mutant-duel game play %1");
    return call.reply({{"game", id}}, {ready.arg(QString::number(id), subject.name)});
}

} // namespace

void addGameNew(CliCommand game) {
    const auto wanted = std::make_shared<NewGame>();
    CliCommand command = game.add("new", Tr::tr("Start a game on a Java class or an exercise"), startGame, wanted);
    command.optional("--class", "FILE", Tr::tr("The .java file to play on"), wanted->classFile);
    command.optional("--exercise", "PACK/NAME", Tr::tr("An exercise to play on, with its given mutants and tests"),
                     wanted->exercise);
    command.text("--view", namesOf<Visibility>().join('|'),
                 CliCommand::withDefault(Tr::tr("Whether each side sees the other's code"),
                                         Tr::tr("open in your first solo game, then hidden")),
                 CliCommand::Count::Optional,
                 [wanted](const QString& name) { wanted->view = CliCommand::oneOf<Visibility>(name); });
    takeOptions(command, wanted->options, wanted->names);
    command.usesProfile().runsJava();
}

} // namespace duel
