#include "app/subcommands.h"

#include "engine/base/tr.h"
#include "engine/grading/hand_in.h"

namespace duel {
namespace {

struct HandInOrder {
    QString pack{};
    QString file{};
    std::optional<QString> student{};
};

ExitStatus handIn(const HandInOrder& order, const CliCall& call) {
    Services& services = call.services;
    const Pack pack = services.packs.find(order.pack).pack;
    const HandIn work = collectHandIn(pack, order.student.value_or(usualStudentName(services.store.profile())),
                                      services.progress, services.store);
    writeHandIn(order.file, work);
    const int begun = static_cast<int>(work.exercises.size());
    QStringList lines{Tr::tr("%1 holds the work of %2 on %n exercise(s). Send it to your teacher.", nullptr, begun)
                          .arg(order.file, work.student)};
    if (!order.student)
        lines << Tr::tr("If that is not the name that your teacher knows, run this again with --name.");
    return call.reply({{"file", order.file}, {"student", work.student}, {"pack", work.pack}, {"exercises", begun}},
                      lines);
}

} // namespace

void addHandIn(CliCommand program) {
    const auto order = std::make_shared<HandInOrder>();
    program.add("hand-in", Tr::tr("Write your work on a pack into one file for your teacher"), handIn, order)
        .required("PACK", "PACK", Tr::tr("The pack's name or folder"), order->pack)
        .required("FILE", "FILE.zip", Tr::tr("The file to write"), order->file)
        .optional("--name", "NAME",
                  CliCommand::withDefault(Tr::tr("Your name"), Tr::tr("that of your profile, or else of your account")),
                  order->student)
        .usesProfile();
}

} // namespace duel
