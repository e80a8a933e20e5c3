#pragma once

#include <QList>
#include <QString>

namespace duel {

struct GlossaryEntry {
    QString term;
    QString meaning;
};

/// The game's words, in the alphabetical order of the present language.
QList<GlossaryEntry> glossary();

} // namespace duel
