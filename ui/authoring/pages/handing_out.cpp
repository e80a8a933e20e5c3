#include "ui/authoring/pages/handing_out.h"

#include "engine/base/tr.h"
#include "engine/packs/sharing/student_edition.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/page.h"
#include "ui/widgets/sheet.h"

namespace duel {
namespace {

QString contentsOf(const StudentEdition& edition) {
    return Tr::tr("It holds %n file(s), and none of your %1 teacher's files.", nullptr, edition.files)
        .arg(edition.withheld);
}

void exportZip(const AuthoringContext& authoring, const QString& file, const QString& message) {
    const auto write = std::bind_front(exportPack, authoring.document.folder(), file, message);
    authoring.progressJob.start(Tr::tr("Writing the zip…"), write, [authoring](const StudentEdition& edition) {
        authoring.notice.say(Tone::Good, Tr::tr("Give students %1.").arg(edition.path) + ' ' + contentsOf(edition));
    });
}

void publish(const AuthoringContext& authoring, const QString& repository, const QString& message) {
    const auto write = std::bind_front(publishPack, authoring.document.folder(), repository, message);
    authoring.progressJob.start(Tr::tr("Publishing…"), write, [authoring](const StudentEdition& edition) {
        authoring.notice.say(Tone::Good,
                             (edition.commit.isEmpty()
                                  ? Tr::tr("%1 is up to date.")
                                  : Tr::tr("Published to %1. Push it to your git host, and give students its URL."))
                                     .arg(edition.path) +
                                 ' ' + contentsOf(edition));
    });
}

void askToPublish(const AuthoringContext& authoring, const QString& message) {
    QLineEdit* repository = makeField(Tr::tr("Repository's folder"), authoring.document.folder() + "-students");
    QLabel* about = makeParagraph(
        Tr::tr("The student edition becomes a commit in a git repository of its own, which is made if the "
               "folder is new. Publish to the same one each time, and students can update."));
    showForm(authoring.page, Tr::tr("Publish with git"), {about, labelled(repository, {makeFolderButton(repository)})},
             {repository}, Tr::tr("Publish"), [=] { publish(authoring, pathIn(repository), message); });
}

} // namespace

void askToHandOut(const AuthoringContext& authoring) {
    QLineEdit* message = named("news", makeField(Tr::tr("What is new, for students"), {}, Tr::tr("Optional")));
    QPushButton* zip = makeChoiceCard(
        "export-zip",
        {"pack", theme().defender, Tr::tr("Export a zip"),
         Tr::tr("One file, to mail or to put on your course's site.")},
        [authoring, message] {
            const QString news = message->text();
            Sheet::closeAll(authoring.page);
            chooseNewFile(authoring.page, Tr::tr("Save the student edition"), authoring.document.pack().name + ".zip",
                          [authoring, news](const QString& file) { exportZip(authoring, file, news); });
        });
    QPushButton* git = makeChoiceCard("publish",
                                      {"timeline", theme().attacker, Tr::tr("Publish with git"),
                                       Tr::tr("Students install from a URL, and update with a click.")},
                                      [authoring, message] { askToPublish(authoring, message->text()); });
    QLayout* choices = makeColumn(
        {labelled(message), makeRow({zip, git}, 12),
         makeParagraph(Tr::tr(
             "Solutions, marks and hidden mutants stay with you. A student who opens the files can read the "
             "hints, the explanations, the given mutants and the answers of equivalence puzzles, unless you withhold an answer under Settings."))},
        12, {16, 14, 16, 12});
    showSmallSheet(authoring.page, Tr::tr("Hand out the student edition"), choices, zip);
}

} // namespace duel
