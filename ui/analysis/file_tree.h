#pragma once

#include "ui/analysis/live_report.h"
#include "ui/widgets/item_list.h"

namespace duel {

/// An analysis's files in their folders, each with its survivors and its score so far.
class FileTree : public ItemList {
    Q_OBJECT

public:
    explicit FileTree(const LiveReport& live);

    /// An index of the report's files, or -1.
    int currentFile() const;
    /// Selects the file with the most survivors, unless one is selected or none has any.
    void suggestFile();

signals:
    void fileChosen();

private:
    void rebuild();
    QTreeWidgetItem* itemFor(const QString& path, std::map<QString, QTreeWidgetItem*>& known);
    void count(MutantPlace place, MutantStatus before);
    void showTally(QTreeWidgetItem* item);

    const LiveReport& live_;
    std::vector<QTreeWidgetItem*> files_;
    std::map<QTreeWidgetItem*, MutantTally> tallies_;
};

} // namespace duel
