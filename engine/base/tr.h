#pragma once

#include <QCoreApplication>

namespace duel {

/// The one translation context: write `Tr::tr("…")`, and `Tr::tr("%n point(s)", nullptr, n)` for a count.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(duel)
};

/// Installs the application's translators. In English, "(s)" in a counted text becomes "s" or nothing.
void installTranslations();

} // namespace duel
