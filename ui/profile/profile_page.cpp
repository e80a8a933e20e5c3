#include "ui/profile/profile_page.h"

#include "engine/base/tr.h"
#include "engine/store/profile_file/profile_file.h"
#include "ui/lobby/game_list.h"
#include "ui/profile/weak_spots_card.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/item_list.h"
#include "ui/widgets/narrow.h"
#include "ui/widgets/notice.h"

#include <QHeaderView>
#include <QRegularExpression>

namespace duel {
namespace {

QString tallyOf(const std::vector<GameSummary>& games) {
    int finished = 0;
    int solo = 0;
    int won = 0;
    for (const GameSummary& game : games) {
        if (game.phase != Phase::Over)
            continue;
        ++finished;
        if (const std::optional<Side> computer = computerSide(game.options.mode)) {
            ++solo;
            won += game.winner == opposite(*computer) ? 1 : 0;
        }
    }
    QStringList parts{Tr::tr("%n game(s) finished", nullptr, finished)};
    if (solo > 0)
        parts << Tr::tr("%1 of %2 won against the computer").arg(won).arg(solo);
    return parts.join(" · ");
}

} // namespace

ProfilePage::ProfilePage(WindowServices& services)
    : services_(services), notice_(new Notice(Tr::tr("Message"))),
      people_(named("profiles", new ItemList(Tr::tr("Profiles")))), name_(makeLabel({}, Type::Title)),
      tally_(makeParagraph({})), weakSpots_(new WeakSpotsCard(services, *this, *notice_)),
      course_(new ItemList(Tr::tr("Course progress"), 3)), history_(new GameList(services, *this, *notice_)),
      reading_(services.disk), changing_(services.disk) {
    course_->header()->setSectionResizeMode(1, QHeaderView::Fixed);
    course_->setColumnWidth(1, 150);
    course_->setSelectionMode(ItemList::NoSelection);
    course_->setPlaceholder(Tr::tr("The course, and the packs that you install, will appear here."));
    history_->setPlaceholder(Tr::tr("Your games will appear here, the latest first."));
    QBoxLayout* right =
        makeColumn({{new Card(Tr::tr("History"), history_), 52}, {new Card(Tr::tr("Course progress"), course_), 48}});
    QBoxLayout* person = makeColumn({makeBanner(), {makeRow({{weakSpots_, 38}, {right, 62}}), 1}});
    setBody(new PageBar(this, Tr::tr("Home"), Tr::tr("Profiles")),
            {notice_, {makeRow({makePeople(), {person, 1}}), 1}});
    setFocusProxy(people_);
    reload({});
}

QWidget* ProfilePage::makePeople() {
    people_->onCurrentRow([this](int row) {
        if (const ProfileId id = facts_.profiles.at(row).id; id != facts_.chosen.id || changing_.isRunning())
            change([id](WindowServices& services, const ProfileStore& store) {
                playAs(services, store.choose(id).id);
                return QString();
            });
    });
    auto* card = new Card(Tr::tr("Who is playing?"), people_);
    card->addFooter(makeColumn(
        {onClick(named("new-profile", makeButton(Tr::tr("New profile…"), Look::Plain, "plus")),
                 [this] { askToCreate(); }),
         onClick(named("import", makeButton(Tr::tr("Import…"), Look::Plain, "install")), [this] { askToImport(); })},
        6));
    fixWidth(card, 220);
    return card;
}

QWidget* ProfilePage::makeBanner() {
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return makeBannerFrame(
        theme().success,
        makeRow({makePicture(colouredIcon("person", theme().success), 44),
                 {makeColumn({name_, tally_}, 1), 1},
                 onClick(named("rename", iconOnlyIfNarrow(makeButton(Tr::tr("Rename…"), Look::Plain, "pencil"))),
                         [this] { askToRename(); }),
                 onClick(named("export", iconOnlyIfNarrow(makeButton(Tr::tr("Export…"), Look::Plain, "export"))),
                         [this] { askToExport(); }),
                 onClick(named("delete", iconOnlyIfNarrow(makeButton(Tr::tr("Delete…"), Look::Plain, "bin"))),
                         [this] { askToDelete(); })},
                10, {16, 12, 14, 12}));
}

void ProfilePage::reload(const QString& news) {
    const auto read = [services = &services_](const std::stop_token&) {
        const ProfileStore store(services->folder);
        const Profile chosen = resolveProfile(*services);
        return Facts{store.list(), chosen, store.belongings(chosen.id), services->store.list(),
                     loadStudentPacks(*services)};
    };
    reading_.start(
        read,
        [this, news](const Facts& facts) {
            facts_ = facts;
            services_.profile = facts.chosen;
            notice_->hide();
            showFacts();
            if (!news.isEmpty())
                notice_->say(Tone::Good, news);
        },
        [this](const Failure& failure) { showFailure(*notice_, failure, services_, [this] { reload({}); }); });
}

void ProfilePage::showFacts() {
    // By age, so that a row stays where it is when it is chosen.
    std::ranges::sort(facts_.profiles, {}, &Profile::id);
    people_->clear();
    for (const Profile& profile : facts_.profiles) {
        const bool chosen = profile.id == facts_.chosen.id;
        QTreeWidgetItem* row = people_->add({profile.title()}, chosen ? colouredIcon("done", theme().success)
                                                                      : colouredIcon("person", theme().muted));
        if (chosen)
            people_->setCurrentItem(row);
    }
    name_->setText(facts_.chosen.title());
    tally_->setText(tallyOf(facts_.games));
    history_->setGames(facts_.games);
    showCourse();
    weakSpots_->reload();
}

void ProfilePage::showCourse() {
    course_->clear();
    const auto add = [this](const QString& title, int done, std::size_t size, const QIcon& icon) {
        const auto total = static_cast<int>(size);
        QTreeWidgetItem* row = course_->add({title, QString(), Tr::tr("%1 of %2 done").arg(done).arg(total)}, icon);
        QProgressBar* meter = makeMeter(title, done, total);
        course_->setItemWidget(row, 1, makeBox(makeRow({meter})));
        return row;
    };
    const StudentProgress& standings = facts_.student.standings;
    for (const ListedPack& listed : facts_.student.packs) {
        const Pack& pack = *listed.pack;
        if (!listed.problems.empty())
            continue;
        add(pack.title, standings.doneIn(pack), pack.exercises().size(), colouredIcon("learn", theme().success))
            ->setFont(0, sizedFont(10, QFont::Bold));
        for (const Chapter& chapter : pack.chapters) {
            const int done = standings.doneIn(pack, chapter);
            if (pack.chapters.size() > 1)
                add(chapter.title, done, chapter.exercises.size(),
                    done == std::ssize(chapter.exercises) ? colouredIcon("done", theme().success)
                                                          : colouredIcon("book", theme().muted));
        }
    }
}

void ProfilePage::change(const Change& work) {
    reading_.drop();
    changing_.start([services = &services_, work] { return work(*services, ProfileStore(services->folder)); },
                    [this](const QString& news) { reload(news); },
                    [this, work](const Failure& failure) {
                        if (failure.kind == Failure::Kind::Input)
                            notice_->say(Tone::Bad, failure.message);
                        else
                            showFailure(*notice_, failure, services_, [this, work] { change(work); });
                    });
}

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
