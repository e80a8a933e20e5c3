#pragma once

#include <QSplitter>

namespace duel {

/// Widgets with their shares of the room. Splitters of one name remember where the user last dragged them.
QSplitter* makeSplitter(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> shares,
                        const QString& name = {});

} // namespace duel
