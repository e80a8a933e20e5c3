#pragma once

#include "engine/packs/format/pack_reader.h"
#include "ui/jobs/job.h"
#include "ui/jobs/timers.h"

namespace duel {

/// Where to look in a pack: at the pack itself, a chapter, an exercise, or a line of one of its files.
struct PackPlace {
    int chapter = -1; ///< An exercise's need not be given.
    QString exercise{};
    QString file{}; ///< Below the pack's folder. A folder, with its slash, will do too.
    int line = 0;
};

/// A pack that is being written. It saves itself shortly after each change, and keeps a snapshot of the folder before
/// the first save and before anything is removed.
class PackDocument : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Pack&)>;

    PackDocument(JobQueue& disk, QString folder, const PackReading& reading);
    ~PackDocument() override;

    const QString& folder() const { return folder_; }
    const Pack& pack() const { return pack_; }
    /// The folder as it was last read, which is after each save. While that has problems, the pack is not to be edited.
    const PackReading& stored() const { return stored_; }
    bool isSaved() const { return savedRevision_ == revision_; }
    /// A counter that every change increases.
    int revision() const { return revision_; }

    /// Applies a change that its editor already shows, so the editors are not rebuilt.
    void edit(const Change& change);
    /// Applies a change and rebuilds the editors, at the place if one is given.
    void reshape(const Change& change, const std::optional<PackPlace>& place = {});
    /// The same for a removal, which can be undone until the next change. `what` is a sentence about it.
    void remove(const QString& what, const Change& change, const std::optional<PackPlace>& place = {});
    void undoRemoval();

    /// Saves now, and goes on once nothing is unsaved. If that fails, `saveFailed` comes instead.
    void save(const std::function<void()>& next = {});
    /// Reloads the changes that other programs made to the folder, unless something is unsaved.
    void refresh();

signals:
    void edited();
    void reshaped(const std::optional<duel::PackPlace>& place);
    void removed(const QString& what);
    void saved();
    /// Passes on the action that was to follow the save, if any.
    void saveFailed(const duel::Failure& failure, const std::function<void()>& next);
    void snapshotFailed(const duel::Failure& failure);

private:
    void keepSnapshot(const QString& message);

    QString folder_;
    Pack pack_;
    PackReading stored_;
    std::shared_ptr<Pack> written_; ///< What the next save starts from. Only the disk's thread uses it.
    std::optional<Pack> beforeRemoval_;
    int revision_ = 0;
    int savedRevision_ = 0;
    bool hasSnapshot_ = false;
    std::function<void()> afterSaving_;
    Delay pause_{Millis(800), [this] { save(afterSaving_); }};
    Job saving_;
    Job takingSnapshot_;
    Job reading_;
};

/// A change of one exercise, which does nothing if that is gone.
PackDocument::Change ofExercise(const QString& name, const std::function<void(Exercise&)>& change);

} // namespace duel
