#pragma once

#include "engine/packs/sharing/pack_history.h"
#include "ui/editor/diff_view.h"
#include "ui/services/progress_job.h"
#include "ui/widgets/item_list.h"
#include "ui/widgets/page.h"

namespace duel {

/// The snapshots of a pack's folder, their differences, and buttons to restore one.
class HistoryPage : public Page {
public:
    HistoryPage(WindowServices& services, QString folder);

private:
    void reload();
    void compare();
    void showChanges(const std::vector<PackFileChange>& changes);
    void showFile(const PackFileChange& change);
    void askToKeep();
    void restore(const QStringList& paths);
    /// Null in the first row, which stands for the folder as it is.
    const PackSnapshot* chosen() const;

    WindowServices& services_;
    QString folder_;
    std::vector<PackSnapshot> snapshots_;
    std::vector<PackFileChange> changes_;
    ItemList* versions_;
    ItemList* files_;
    ChipBar* comparison_;
    DiffPane* diff_;
    Card* diffCard_;
    QPushButton* restoreAll_;
    QPushButton* restoreFile_;
    Notice* notice_;
    Job reading_;
    ProgressJob writing_;
};

} // namespace duel
