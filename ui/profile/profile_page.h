#pragma once

#include "engine/store/profile_store.h"
#include "ui/learn/student_progress.h"
#include "ui/services/services.h"
#include "ui/widgets/page.h"

namespace duel {

class GameList;
class ItemList;
class WeakSpotsCard;

/// The people who share this machine, and how the chosen one is getting on.
class ProfilePage : public Page {

public:
    explicit ProfilePage(WindowServices& services);

    /// Reads everything again.
    void resume() override { reload({}); }

private:
    struct Facts {
        std::vector<Profile> profiles{};
        Profile chosen{};
        Belongings belongings{};
        std::vector<GameSummary> games{};
        StudentPacks student{};
    };
    /// It runs in the background, and returns what there is to say about it.
    using Change = std::function<QString(WindowServices&, const ProfileStore&)>;

    QWidget* makePeople();
    QWidget* makeBanner();
    void reload(const QString& news);
    void showFacts();
    void showCourse();
    void change(const Change& work);
    void askForName(const QString& title, const QString& caption, const QString& name,
                    const std::function<void(const QString&)>& chosen);
    void askToCreate();
    void askToRename();
    void askToExport();
    void askToImport();
    void askToDelete();

    WindowServices& services_;
    Facts facts_;
    Notice* notice_;
    ItemList* people_;
    QLabel* name_;
    QLabel* tally_;
    WeakSpotsCard* weakSpots_;
    ItemList* course_;
    GameList* history_;
    Job reading_;
    Job changing_;
};

} // namespace duel
