// What the page of profiles asks before it makes, renames, exports, imports or deletes one.

#include "engine/base/tr.h"
#include "engine/store/profile_file/profile_file.h"
#include "ui/profile/playing_as.h"
#include "ui/profile/profile_page.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/notice.h"

#include <QRegularExpression>

namespace duel {

void ProfilePage::askForName(const QString& title, const QString& caption, const QString& name,
                             const std::function<void(const QString&)>& chosen) {
    QLineEdit* field = named("profile-name", makeField(Tr::tr("Name of the profile"), name));
    field->setMaxLength(longestGivenName);
    field->selectAll();
    showForm(this, title, {labelled(field)}, {field}, caption, [field, chosen] { chosen(field->text()); });
}

void ProfilePage::askToCreate() {
    askForName(Tr::tr("New profile"), Tr::tr("Make it"), {}, [this](const QString& name) {
        change([name](WindowServices& services, const ProfileStore& store) {
            playAs(services, store.create(name).id);
            return QString();
        });
    });
}

void ProfilePage::askToRename() {
    askForName(Tr::tr("Rename the profile"), Tr::tr("Rename it"), facts_.chosen.name,
               [this, id = facts_.chosen.id](const QString& name) {
                   change([id, name](WindowServices&, const ProfileStore& store) {
                       store.rename(id, name);
                       return QString();
                   });
               });
}

void ProfilePage::askToExport() {
    static const QRegularExpression unfit(R"([/\\:*?"<>|])");
    chooseNewFile(this, Tr::tr("Export the profile"), facts_.chosen.title().replace(unfit, "-") + profileFileSuffix,
                  [this, id = facts_.chosen.id](const QString& file) {
                      change([id, file](WindowServices& services, const ProfileStore&) {
                          return describe(exportProfile(services.folder, id, file), shortPath(file));
                      });
                  });
}

void ProfilePage::askToImport() {
    chooseFile(this, Tr::tr("Import a profile"), Tr::tr("Profiles (*%1)").arg(profileFileSuffix),
               [this](const QString& file) {
                   notice_->say(Tone::Waiting, Tr::tr("Importing…"));
                   change([file](WindowServices& services, const ProfileStore& store) {
                       const ProfileImport done = importProfile(services.folder, file);
                       playAs(services, store.choose(done.profile.id).id);
                       return describe(done);
                   });
               });
}

void ProfilePage::askToDelete() {
    const Profile profile = facts_.chosen;
    const auto remove = [profile](WindowServices& services, const ProfileStore& store) {
        GameStore games(services.folder);
        games.setProfile(profile.id);
        std::vector<EditingLock> locks;
        for (const GameSummary& game : games.list())
            if (game.phase != Phase::Over)
                locks.push_back(services.editingLocks.onGame(game.id));
        store.remove(profile.id);
        return Tr::tr("The profile %1 is deleted.").arg(profile.title());
    };
    const QString question =
        Tr::tr(
            "Delete the profile %1 with all that it holds (%2)? This cannot be undone. To keep a copy, export it first.")
            .arg(profile.title(), describe(facts_.belongings));
    showForm(this, Tr::tr("Delete the profile"), {makeParagraph(question, Type::Body)}, {}, Tr::tr("Delete it"),
             [this, remove] { change(remove); });
}

} // namespace duel
