#pragma once

#include <QAbstractListModel>

#include <vector>

namespace duel {

/// A Java file as it is offered for a new game. Whether it can be played is found out when the game starts.
struct OfferedClass {
    QString path{};
    QString name{};
    QString description{}; ///< The first sentence of its first Javadoc comment, or else its folder.
    QString preview{};
};

/// These wait for the disk. `readOfferedClass` throws `InputError` for a file that cannot be read.
OfferedClass readOfferedClass(const QString& path);
std::vector<OfferedClass> readBundledClasses();

class ClassesModel : public QAbstractListModel {
public:
    /// Adds the file, or reads it anew if it is there.
    QModelIndex put(const OfferedClass& file);
    const OfferedClass& fileAt(const QModelIndex& index) const { return files_.at(index.row()); }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<OfferedClass> files_;
};

} // namespace duel
