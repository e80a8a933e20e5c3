#pragma once

#include "engine/game/setup.h"

#include <QColor>
#include <QFont>

#include <functional>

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

/// The score board, the screen between turns and the banners are dark in both schemes.
const Theme& darkAreaTheme();

/// Styles the whole application, with its text at a size in percent. The widgets that exist change too.
void applyTheme(Scheme scheme, int textSize = 100);

/// Calls `apply` now, and after each change of the scheme or the size of text, for as long as the owner lives.
void followLook(QObject* owner, const std::function<void()>& apply);

/// A colour that was taken from `theme`, as the present scheme has it. Any other colour stays as it is.
QColor inScheme(const QColor& colour);

/// A length that holds text, at the present size of text.
int scaled(int pixels);

QString styleSheetFor(const Theme& colours);

QColor mix(const QColor& base, const QColor& colour, float share);

QFont codeFont();

/// The application's font at another size, which grows with the size of text.
QFont sizedFont(qreal points, QFont::Weight weight = QFont::Normal);

} // namespace duel
