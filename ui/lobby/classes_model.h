#pragma once

#include "ui/widgets/rows_model.h"

namespace duel {

/// A Java file as it is offered for a new game. Whether it can be played is found out when the game starts.
struct OfferedClass {
    QString path{};
    QString name{};
    QString description{}; ///< The first sentence of its type's Javadoc, or else its folder.
    QString preview{};
};

/// These wait for the disk. `readOfferedClass` throws `InputError` for a file that cannot be read.
OfferedClass readOfferedClass(const QString& path);
std::vector<OfferedClass> readBundledClasses();

class ClassesModel : public RowsModel<OfferedClass> {
public:
    /// Adds the file, or reads it anew if it is there.
    QModelIndex put(const OfferedClass& file);

private:
    QVariant cell(const OfferedClass& file, int column, int role) const override;
};

} // namespace duel
