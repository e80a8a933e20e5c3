#pragma once

#include "ui/widgets/item_list.h"

namespace duel {

/// A list with two columns, whose rows are as high as the whole text of the first needs.
ItemList* makeWrappingList(const QString& accessibleName);

} // namespace duel
