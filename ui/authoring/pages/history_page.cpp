#include "ui/authoring/pages/history_page.h"

#include "engine/base/enum_texts.h"
#include "engine/base/tr.h"
#include "ui/editor/find_bar.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/notice.h"

namespace duel {

HistoryPage::HistoryPage(WindowServices& services, QString folder)
    : services_(services), folder_(std::move(folder)),
      versions_(named("snapshots", new ItemList(Tr::tr("Snapshots"), 2))),
      files_(named("changed-files", new ItemList(Tr::tr("Changed files"), 2))),
      comparison_(new ChipBar({Tr::tr("Since then"), Tr::tr("In it")})), diff_(new DiffPane(Tr::tr("Changes"))),
      diffCard_(new Card(Tr::tr("Changes"), withFindBar(diff_))),
      restoreAll_(named("restore-snapshot", makeButton(Tr::tr("Restore this snapshot"), Look::Plain, "history"))),
      restoreFile_(makeButton(Tr::tr("Restore this file"), Look::Small, "history")),
      notice_(new Notice(Tr::tr("Message"))), reading_(services.disk), writing_(services, services.disk, *notice_) {
    auto* bar = new PageBar(this, Tr::tr("Back to the pack"), {});
    bar->setTitle(Tr::tr("History"), shortPath(folder_));
    bar->addButton("take-snapshot", Tr::tr("Take a snapshot…"), "plus", QKeySequence::Save, Look::Defend,
                   [this] { askToKeep(); });
    auto* versions = new Card(Tr::tr("Snapshots"), versions_);
    versions->addFooter(makeRow({onClick(restoreAll_, [this] { restore({}); })}));
    auto* files = new Card(Tr::tr("Changed files"), files_);
    files->addTool(comparison_);
    files_->setPlaceholder(Tr::tr("Files that differ will appear here. None do."));
    diffCard_->addTool(onClick(restoreFile_, [this] { restore({changes_.at(files_->currentRow()).path}); }));
    QSplitter* body = makeSplitter(
        Qt::Horizontal,
        {{makeSplitter(Qt::Vertical, {{versions, 52}, {files, 48}}, "history-lists"), 42}, {diffCard_, 58}}, "history");
    setBody(bar, {{body, 1}, notice_});
    setFocusProxy(versions_);
    versions_->onCurrentRow([this](int) { compare(); });
    files_->onCurrentRow([this](int row) { showFile(changes_.at(row)); });
    connect(comparison_, &ChipBar::chosen, this, &HistoryPage::compare);
    showChanges({});
    reload();
}

const PackSnapshot* HistoryPage::chosen() const {
    return versions_->currentRow() < 1 ? nullptr : &snapshots_.at(versions_->currentRow() - 1);
}

void HistoryPage::reload() {
    versions_->clear();
    showChanges({});
    const auto listed = [this](const std::vector<PackSnapshot>& snapshots) {
        snapshots_ = snapshots;
        versions_->add({Tr::tr("Now"), Tr::tr("changes since the last snapshot")},
                       colouredIcon("pencil", theme().defender));
        for (const PackSnapshot& snapshot : snapshots_)
            versions_->add({snapshot.message, QLocale().toString(snapshot.time.toLocalTime(), QLocale::ShortFormat)},
                           colouredIcon("history", theme().muted));
        versions_->setCurrentRow(0);
    };
    reading_.start(std::bind_front(snapshotsOf, folder_), listed,
                   offerRetry(*notice_, services_, [this] { reload(); }));
}

void HistoryPage::compare() {
    showChanges({});
    if (snapshots_.empty()) {
        notice_->say(Tone::Info,
                     Tr::tr("This pack has no snapshot yet. One is taken before you edit it, and whenever you ask."));
        return;
    }
    const QString id = chosen() ? chosen()->id : QString();
    const auto read = [folder = folder_, id,
                       inIt = chosen() && comparison_->current() == 1](const std::stop_token& stop) {
        return inIt ? changesInSnapshot(folder, id, {}, stop) : changesSinceSnapshot(folder, id, {}, stop);
    };
    reading_.start(
        read, [this](const std::vector<PackFileChange>& changes) { showChanges(changes); },
        offerRetry(*notice_, services_, [this] { compare(); }));
}

void HistoryPage::showChanges(const std::vector<PackFileChange>& changes) {
    files_->clear();
    changes_ = changes;
    diff_->setRows({});
    diffCard_->setTitle(Tr::tr("A changed file's lines will appear here"));
    comparison_->setVisible(chosen() != nullptr);
    restoreAll_->setEnabled(chosen() != nullptr);
    restoreFile_->setVisible(chosen() != nullptr && !changes.empty());
    using enum FileStatus;
    for (const PackFileChange& change : changes_) {
        const QString word = textFor(
            change.fate, {{Added, Tr::tr("added")}, {Changed, Tr::tr("changed")}, {Removed, Tr::tr("removed")}});
        const QString icon = textFor(change.fate, {{Added, "plus"}, {Changed, "pencil"}, {Removed, "bin"}});
        files_->add({change.path, word}, colouredIcon(icon, theme().muted));
    }
    files_->setCurrentRow(0);
}

void HistoryPage::showFile(const PackFileChange& change) {
    const QString name = change.path.section('/', -1);
    diffCard_->setTitle(change.binary ? Tr::tr("%1 is not text").arg(name) : name);
    diff_->colourAs(name);
    diff_->setRows(diffOf(change.before, change.after).unified());
}

void HistoryPage::askToKeep() {
    QLineEdit* message = makeField(Tr::tr("What has changed"));
    showForm(this, Tr::tr("Take a snapshot"), {labelled(message)}, {message}, Tr::tr("Take it"), [this, message] {
        const auto take = std::bind_front(takeSnapshot, folder_, message->text().trimmed());
        writing_.start(Tr::tr("Taking a snapshot…"), take, [this](const std::optional<PackSnapshot>& taken) {
            notice_->say(Tone::Good, taken ? Tr::tr("The snapshot is taken.")
                                           : Tr::tr("Nothing has changed since the last snapshot."));
            reload();
        });
    });
}

void HistoryPage::restore(const QStringList& paths) {
    const auto write = std::bind_front(restoreSnapshot, folder_, chosen()->id, paths);
    writing_.start(Tr::tr("Restoring…"), write, [this](const PackRestoration& restored) {
        notice_->say(Tone::Good,
                     Tr::tr("%n file(s) restored. The pack as it was before is a snapshot too, so you can go back.",
                            nullptr, restored.files));
        reload();
    });
}

} // namespace duel
