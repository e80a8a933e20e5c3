#include "ui/analysis/file_tree.h"

#include "engine/base/tr.h"
#include "ui/theme/icons.h"
#include "ui/widgets/widgets.h"

#include <QHeaderView>

namespace duel {
namespace {

constexpr int fileRole = Qt::UserRole;
constexpr int pathRole = Qt::UserRole + 1;

/// The folder that holds all the files, with its slash.
QString commonFolderOf(const std::vector<AnalysedFile>& files) {
    QString common = files.empty() ? QString() : files.front().path;
    for (const AnalysedFile& file : files)
        common.truncate(std::ranges::mismatch(std::as_const(common), file.path).in1 - common.constBegin());
    return common.left(common.lastIndexOf('/') + 1);
}

} // namespace

FileTree::FileTree(const LiveReport& live) : ItemList(Tr::tr("Files"), 3), live_(live) {
    setObjectName("files");
    setPlaceholder(Tr::tr("The project's files will appear here, once its own tests have passed."));
    setHeaderLabels({Tr::tr("File"), Tr::tr("Alive"), Tr::tr("Score")});
    setHeaderHidden(false);
    setIndentation(14);
    // Fitting these to their contents would look at every row, at every result.
    for (const int column : {1, 2}) {
        header()->setSectionResizeMode(column, QHeaderView::Fixed);
        followLook(this,
                   [this, column] { setColumnWidth(column, std::max(header()->sectionSizeHint(column), scaled(58))); });
    }
    connect(&live, &LiveReport::replaced, this, &FileTree::rebuild);
    connect(&live, &LiveReport::decided, this, &FileTree::count);
    connect(this, &QTreeWidget::currentItemChanged, this, [this] {
        if (currentFile() >= 0)
            emit fileChosen();
    });
}

int FileTree::currentFile() const {
    return currentItem() && currentItem()->data(0, fileRole).isValid() ? currentItem()->data(0, fileRole).toInt() : -1;
}

void FileTree::suggestFile() {
    if (currentItem())
        return;
    const auto survivors = [this](QTreeWidgetItem* item) { return survivorsIn(tallies_[item]); };
    if (const auto worst = std::ranges::max_element(files_, std::less(), survivors);
        worst != files_.end() && survivors(*worst) > 0)
        setCurrentItem(*worst);
}

void FileTree::rebuild() {
    const QString selected = currentItem() ? currentItem()->data(0, pathRole).toString() : QString();
    QSignalBlocker quiet(this);
    clear();
    files_.clear();
    tallies_.clear();
    const std::vector<AnalysedFile>& files = live_.report().files;
    const qsizetype common = commonFolderOf(files).size();
    std::map<QString, QTreeWidgetItem*> known;
    for (const AnalysedFile& file : files) {
        QTreeWidgetItem* item = itemFor(file.path.sliced(common), known);
        item->setData(0, fileRole, static_cast<int>(files_.size()));
        item->setToolTip(0, htmlOf(file.path));
        files_.push_back(item);
        for (; item; item = item->parent())
            tallies_[item].add(file);
    }
    const QIcon folder = colouredIcon("folder", theme().muted);
    const QIcon file = colouredIcon("file", theme().muted);
    for (const auto& [path, item] : known) {
        item->setIcon(0, item->childCount() > 0 ? folder : file);
        showTally(item);
    }
    setRootIsDecorated(known.size() > files.size());
    expandAll();
    if (const auto same = known.find(selected); same != known.end())
        setCurrentItem(same->second);
    quiet.unblock();
    emit fileChosen();
}

QTreeWidgetItem* FileTree::itemFor(const QString& path, std::map<QString, QTreeWidgetItem*>& known) {
    QTreeWidgetItem*& item = known[path];
    if (!item) {
        item = new QTreeWidgetItem(path.contains('/') ? itemFor(path.section('/', 0, -2), known) : invisibleRootItem(),
                                   {path.section('/', -1)});
        item->setData(0, pathRole, path);
        item->setFont(2, sizedFont(10, QFont::Bold));
    }
    return item;
}

void FileTree::count(MutantPlace place, MutantStatus before) {
    const MutantStatus now = live_.report().files.at(place.file).mutants.at(place.mutant).result.status;
    for (QTreeWidgetItem* item = files_.at(place.file); item; item = item->parent()) {
        --tallies_[item].statuses[before];
        ++tallies_[item].statuses[now];
        showTally(item);
    }
}

void FileTree::showTally(QTreeWidgetItem* item) {
    const MutantTally& tally = tallies_[item];
    const int survivors = survivorsIn(tally);
    item->setText(1, survivors > 0 ? QString::number(survivors) : QString());
    item->setText(2, percentText(tally.score()));
    item->setForeground(2, tally.count(MutantStatus::Pending) > 0 ? theme().muted : colourOfScore(tally.score()));
    item->setData(0, Qt::AccessibleTextRole,
                  Tr::tr("%1, %n survivor(s), score %2", nullptr, survivors).arg(item->text(0), item->text(2)));
}

} // namespace duel
