#pragma once

#include "engine/game/setup.h"

#include <QColor>
#include <QFont>

namespace duel {

enum class Scheme { Light, Dark };

/// The colours of Java source.
struct CodeColours {
    QColor keyword, type, function, string, number, comment;
};

/// The window's colours by their meaning. Every text colour is readable (WCAG AA) on every background here.
struct Theme {
    QColor window, surface, raised, selection;
    QColor border;  ///< Between areas.
    QColor outline; ///< Around fields.
    QColor text, muted;
    QColor attacker, defender, onAccent;
    QColor success, warning, danger;
    CodeColours code;

    static constexpr int coverageDepths = 4;

    QColor of(Side side) const { return side == Side::Attacker ? attacker : defender; }
    /// A background with a hint of the colour.
    QColor tint(const QColor& colour) const;
    /// The background of a line that tests reach, for a depth from 1 to `coverageDepths`.
    QColor coverage(int depth) const;
};

const Theme& themeFor(Scheme scheme);

/// Light or dark, judged by the application's palette: the system's until `applyTheme`, and then the applied one.
Scheme currentScheme();

inline const Theme& theme() {
    return themeFor(currentScheme());
}

/// The score board, the curtain and the banners are dark in both schemes.
inline const Theme& stageTheme() {
    return themeFor(Scheme::Dark);
}

/// Styles the whole application. Widgets take some colours when they are made, so call it before making any.
void applyTheme(Scheme scheme);

QString styleSheetFor(const Theme& colours);

QColor mix(const QColor& base, const QColor& colour, float share);

QFont codeFont();

/// The application's font at another size.
QFont sizedFont(qreal points, QFont::Weight weight = QFont::Normal);

} // namespace duel
