#pragma once

#include <QCoreApplication>

namespace duel {

/// The one translation context: write `Tr::tr("…")`, and `Tr::tr("%n point(s)", nullptr, n)` for a count. The forms of
/// a count, in English too, are in `translations/`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(duel)
};

} // namespace duel
