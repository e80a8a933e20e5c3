#pragma once

#include "engine/game/view.h"

class QWidget;

namespace duel {

/// Pages of which one is shown, below a chip for each.
QWidget* makeTabs(const QStringList& captions, const QList<QWidget*>& pages);

/// A read-only editor with a find bar, scrolled past the imports.
QWidget* makeSourceView(const QString& accessibleName, const QString& source);

/// A mutant's diff, and those of its witness and its proof that the view holds.
QWidget* makeMutantView(const Subject& subject, const Mutant& mutant);

/// The helper classes of the class under test.
QWidget* makeHelpersView(const Subject& subject);

} // namespace duel
