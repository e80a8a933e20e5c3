#pragma once

#include "engine/packs/authoring/authoring.h"
#include "ui/widgets/item_list.h"

namespace duel {

/// A row to tick for each mutant: the class's code beside the mutant's with the change marked, its kind and its line.
ItemList* makeChangeList(const QString& original, const std::vector<OfferedMutant>& mutants);

/// Hides the rows that lack one of the filter's words, in any letter case.
void filterRows(ItemList& list, const QString& filter);

} // namespace duel
