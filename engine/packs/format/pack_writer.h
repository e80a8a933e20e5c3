#pragma once

#include "engine/packs/format/pack.h"

namespace duel {

/// A small pack that passes its check, for an author to start from. Its name is made from the title.
Pack starterPack(const QString& title);

/// Writes a pack into a folder that is empty or does not exist yet. On failure it throws `InputError` and leaves
/// nothing behind. The pack must be one that can be read again, but need not be playable.
void createPack(const QString& folder, const Pack& pack);

/// The files of an exercise's own folder as they would be written anew, by their paths in the pack.
std::map<QString, QByteArray> filesOf(const Exercise& exercise);

/// Saves an author's changes. `before` is the pack as it was read or last saved.
///
/// Only files that differ between the two are written or removed, so what another editor did to the rest stays. In a
/// manifest only the changed values are replaced: comments, order and layout stay. No file is replaced until all are
/// written in full. A shared class that one exercise changes, changes for all: read the pack again afterwards.
///
/// Throws `InputError`, with nothing changed, if the disk refuses, or if `after` could not be read again: a bad or
/// repeated name, a path that leaves the pack, a mark without its mutant.
void savePack(const QString& folder, const Pack& before, const Pack& after);

} // namespace duel
