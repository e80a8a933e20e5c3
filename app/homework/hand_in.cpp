#include "app/homework/commands.h"

#include "engine/base/tr.h"
#include "engine/grading/hand_in.h"

namespace duel {
namespace {

struct HandInOrder {
    QString pack{};
    QString file{};
    std::optional<QString> student{};
};

ExitStatus handIn(const HandInOrder& order, Services& services, bool json) {
    const Pack pack = services.packs.find(order.pack).pack;
    const HandIn work = collectHandIn(pack, order.student.value_or(usualStudentName(services.store.profile())),
                                      services.progress, services.store);
    writeHandIn(order.file, work);
    const int begun = static_cast<int>(work.exercises.size());
    if (json) {
        printJson({{"file", order.file}, {"student", work.student}, {"pack", work.pack}, {"exercises", begun}});
        return ExitStatus::Done;
    }
    print(Tr::tr("%1 holds the work of %2 on %n exercise(s). Send it to your teacher.", nullptr, begun)
              .arg(order.file, work.student));
    if (!order.student)
        print(Tr::tr("If that is not the name that your teacher knows, run this again with --name."));
    return ExitStatus::Done;
}

} // namespace

void addHandIn(CliCommand program) {
    const auto order = std::make_shared<HandInOrder>();
    CliCommand command = program.add(
        "hand-in", Tr::tr("Write your work on a pack into one file for your teacher"),
        [order](Services& services, const Invocation& call) { return handIn(*order, services, call.json); });
    command.text("PACK", "PACK", Tr::tr("The pack's name or folder"), CliCommand::Count::Required,
                 [order](const QString& pack) { order->pack = pack; });
    command.text("FILE", "FILE.zip", Tr::tr("The file to write"), CliCommand::Count::Required,
                 [order](const QString& file) { order->file = file; });
    command.text("--name", "NAME",
                 CliCommand::withDefault(Tr::tr("Your name"), Tr::tr("that of your profile, or else of your account")),
                 CliCommand::Count::Optional, [order](const QString& name) { order->student = name; });
    command.usesProfile();
}

} // namespace duel
