#include "ui/learn/pack_actions.h"

#include "engine/base/tr.h"
#include "engine/grading/own_check.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/sheet.h"

#include <QPlainTextEdit>

namespace duel {

PackActions::PackActions(WindowServices& services, QWidget* page, Notice& notice)
    : QObject(page), services_(services), page_(page), notice_(notice),
      progressJob_(services, services.transfer, notice), checking_(services, services.jvm, notice) {}

void PackActions::askToInstall() {
    QLineEdit* source = named("pack-source", makeField(Tr::tr("Git URL, zip file or folder"), lastSource_));
    QLabel* about = makeParagraph(Tr::tr("Paste the address that your teacher gave you, or choose the file."));
    showForm(page_, Tr::tr("Install a pack"),
             {about, labelled(source, {makeZipButton(source), makeFolderButton(source)})}, {source}, Tr::tr("Install"),
             [this, source] {
                 lastSource_ = pathIn(source);
                 install(lastSource_, Replacing::No);
             });
}

void PackActions::install(const QString& source, Replacing replacing) {
    using Result = std::variant<PackInstallation, QString>; // Or why its name is taken.
    const auto work = [library = services_.packs, source, replacing](const ProgressJob::Report& report,
                                                                     const std::stop_token& stop) -> Result {
        try {
            return installPack(library, source, replacing, report, stop);
        } catch (const PackNameTaken& taken) {
            return taken.message();
        }
    };
    progressJob_.start(Tr::tr("Installing the pack…"), work, [this, source](const Result& result) {
        if (const auto* installation = std::get_if<PackInstallation>(&result))
            report(*installation);
        else
            notice_.confirm(std::get<QString>(result), Tr::tr("Replace it"), Look::Attack,
                            [this, source] { install(source, Replacing::Yes); });
    });
}

void PackActions::update(const ListedPack& listed) {
    progressJob_.start(Tr::tr("Updating from %1…").arg(listed.source),
                       std::bind_front(updatePack, services_.packs, listed.pack->name),
                       [this](const PackInstallation& installation) { report(installation); });
}

void PackActions::report(const PackInstallation& installation) {
    const QString& title = installation.title;
    const auto titleOf = [&](const QString& exercise) { return installation.titles.at(exercise); };
    if (installation.outcome == InstallOutcome::Installed)
        notice_.say(Tone::Good,
                    Tr::tr("%1 is installed, with %n exercise(s).", nullptr, installation.exercises).arg(title));
    else if (installation.outcome == InstallOutcome::Unchanged)
        notice_.say(Tone::Good, Tr::tr("%1 is up to date.").arg(title));
    else
        notice_.say(Tone::Good, Tr::tr("%1 is updated, and your attempts are kept.").arg(title) + '\n' +
                                    describeUpdate(installation, titleOf).join('\n'));
    lastSource_.clear();
    emit packsChanged(installation.name);
}

void PackActions::askToRemove(const ListedPack& listed) {
    const auto remove = [this, pack = listed.pack] {
        progressJob_.start(Tr::tr("Removing %1…").arg(pack->title),
                           std::bind_front(removePack, services_.packs, pack->name), [this, pack] {
                               notice_.say(Tone::Good, Tr::tr("%1 is removed.").arg(pack->title));
                               emit packsChanged({});
                           });
    };
    if (!progressJob_.isRunning())
        notice_.confirm(
            Tr::tr("Remove %1? Your progress is kept, in case you install it again.").arg(listed.pack->title),
            Tr::tr("Remove the pack"), Look::Attack, remove);
}

void PackActions::askToHandIn(const ListedPack& listed) {
    QLineEdit* name =
        named("student-name",
              makeField(Tr::tr("Your name"), student_.isEmpty() ? usualStudentName(services_.profile) : student_));
    name->setMaxLength(120);
    QLabel* about = makeParagraph(
        Tr::tr("One file holds your name and your work on this pack: all that you sent, and the hints that "
               "you used. Send it to your teacher, or upload it to your course's site."));
    showForm(page_, Tr::tr("Hand in"), {about, labelled(name)}, {name}, Tr::tr("Save the file…"),
             [this, name, pack = listed.pack] {
                 student_ = name->text().simplified();
                 chooseNewFile(page_, Tr::tr("Save the hand-in"), nameFrom(pack->name + ' ' + student_, {}, ".zip"),
                               [this, pack](const QString& file) { handIn(pack, student_, file); });
             });
}

void PackActions::askToCheckFiles(const ListedPack& listed) {
    QLineEdit* path = named("own-files", makeField(Tr::tr("A JUnit file, a folder or a zip"), lastChecked_));
    QLabel* about = makeParagraph(Tr::tr("See what grading would make of your own files, before you send them"));
    const auto show = [this](const OwnCheck& check) {
        auto* text = named("own-check", new QPlainTextEdit(check.lines().join('\n')));
        text->setAccessibleName(Tr::tr("Your files"));
        text->setReadOnly(true);
        text->setTabChangesFocus(true);
        new Sheet(page_, text->accessibleName(), text, 820);
    };
    showForm(page_, Tr::tr("Check my files"),
             {about, labelled(path, {makeJavaButton(path), makeZipButton(path), makeFolderButton(path)})}, {path},
             Tr::tr("Check"), [this, path, show, pack = listed.pack] {
                 lastChecked_ = pathIn(path);
                 checking_.start(
                     Tr::tr("Running your tests…"),
                     [pack, files = lastChecked_, worker = &services_.worker](const ProgressJob::Report& report,
                                                                              const std::stop_token& stop) {
                         return checkOwnWork(*pack, files, *worker, report, stop);
                     },
                     show);
             });
}

void PackActions::handIn(const std::shared_ptr<const Pack>& pack, const QString& student, const QString& file) {
    const auto write = [=, services = &services_](const std::stop_token&) {
        const HandIn work = collectHandIn(*pack, student, *services->progress, services->store);
        writeHandIn(file, work);
        return static_cast<int>(work.exercises.size());
    };
    progressJob_.start(Tr::tr("Writing the hand-in…"), write, [this, file](int exercises) {
        notice_.say(
            Tone::Good,
            Tr::tr("Send %1 to your teacher. It holds your work on %n exercise(s).", nullptr, exercises).arg(file));
    });
}

} // namespace duel
