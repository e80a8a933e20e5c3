#include "ui/authoring/document/pack_document.h"

#include "engine/base/tr.h"
#include "engine/packs/format/pack_writer.h"
#include "engine/packs/sharing/pack_history.h"

namespace duel {

PackDocument::PackDocument(JobQueue& disk, QString folder, const PackReading& reading)
    : folder_(std::move(folder)), pack_(reading.pack), stored_(reading), written_(std::make_shared<Pack>(pack_)),
      saving_(disk), takingSnapshot_(disk), reading_(disk) {}

PackDocument::~PackDocument() {
    if (pause_.isActive())
        save();
}

void PackDocument::edit(const Change& change) {
    if (!std::exchange(hasSnapshot_, true))
        keepSnapshot(Tr::tr("Before editing"));
    change(pack_);
    ++revision_;
    beforeRemoval_.reset();
    // Not restarted, so that steady typing is saved too.
    if (!pause_.isActive())
        pause_.start();
    emit edited();
}

void PackDocument::reshape(const Change& change, const std::optional<PackPlace>& place) {
    edit(change);
    emit reshaped(place);
}

void PackDocument::remove(const QString& what, const Change& change, const std::optional<PackPlace>& place) {
    save();
    keepSnapshot(Tr::tr("Before: %1").arg(what));
    Pack before = pack_;
    reshape(change, place);
    beforeRemoval_ = std::move(before);
    emit removed(what);
}

void PackDocument::undoRemoval() {
    if (beforeRemoval_)
        reshape([this](Pack& pack) { pack = *beforeRemoval_; });
}

void PackDocument::keepSnapshot(const QString& message) {
    takingSnapshot_.start([folder = folder_, message] { takeSnapshot(folder, message); }, [] {},
                          [this](const Failure& failure) { emit snapshotFailed(failure); });
}

void PackDocument::save(const std::function<void()>& next) {
    pause_.stop();
    if (isSaved()) {
        if (next)
            next();
        return;
    }
    afterSaving_ = next;
    const auto write = [folder = folder_, written = written_, pack = pack_] {
        savePack(folder, *written, pack);
        *written = pack;
        return readPack(folder);
    };
    const auto done = [this, revision = revision_](const PackReading& reading) {
        savedRevision_ = revision;
        stored_ = reading;
        if (!isSaved())
            return;
        emit saved();
        if (afterSaving_)
            std::exchange(afterSaving_, {})();
    };
    saving_.start(write, done,
                  [this](const Failure& failure) { emit saveFailed(failure, std::exchange(afterSaving_, {})); });
}

void PackDocument::refresh() {
    if (!isSaved())
        return;
    const auto read = [this, revision = revision_](const PackReading& reading) {
        if (revision != revision_ || (reading.pack == stored_.pack && reading.problems == stored_.problems))
            return;
        stored_ = reading;
        pack_ = reading.pack;
        written_ = std::make_shared<Pack>(pack_);
        beforeRemoval_.reset();
        hasSnapshot_ = false;
        savedRevision_ = ++revision_;
        emit reshaped(std::nullopt);
    };
    reading_.start([folder = folder_] { return readPack(folder); }, read, [](const Failure&) {});
}

PackDocument::Change ofExercise(const QString& name, const std::function<void(Exercise&)>& change) {
    return [name, change](Pack& pack) {
        if (Exercise* exercise = pack.find(name))
            change(*exercise);
    };
}

} // namespace duel
