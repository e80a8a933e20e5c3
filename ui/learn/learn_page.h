#pragma once

#include "ui/learn/pack_actions.h"
#include "ui/widgets/item_list.h"
#include "ui/widgets/page.h"

namespace duel {

/// The student's packs, and of the chosen one the chapters, the progress and what to play next.
class LearnPage : public Page {
public:
    explicit LearnPage(WindowServices& services);

    void resume() override { reload(chosen_); }
    void askToInstall() { packActions_->askToInstall(); }
    /// From a git URL, a zip or a folder.
    void install(const QString& source) { packActions_->install(source, Replacing::No); }

private:
    /// Reads the packs and the progress again, and shows the pack of that name or else the one that was last played.
    void reload(const QString& pack);
    void showPack(const ListedPack& listed);
    QWidget* makeOverview(const ListedPack& listed);
    QLayout* makeTools(const ListedPack& listed);
    void play(const ListedPack& listed, const Exercise& exercise);

    WindowServices& services_;
    StudentPacks student_;
    QString chosen_;
    int scrolledTo_ = 0; ///< In the chosen pack.
    ItemList* list_;
    Notice* notice_;
    PackActions* packActions_;
    QBoxLayout* place_;
    QWidget* shown_ = nullptr;
    Job loading_;
    Job judging_;
};

} // namespace duel
