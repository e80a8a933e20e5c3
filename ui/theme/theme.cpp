#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>

#include <cmath>

namespace duel {
namespace {

constexpr qreal bodyPoints = 10;

QPalette paletteFor(const Theme& colours) {
    QPalette palette(colours.raised, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.muted);
    }
    palette.setColor(QPalette::Base, colours.surface);
    palette.setColor(QPalette::AlternateBase, colours.raised);
    palette.setColor(QPalette::ToolTipBase, colours.raised);
    palette.setColor(QPalette::Highlight, colours.selection);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Link, colours.defender);
    return palette;
}

} // namespace

QColor Theme::tint(const QColor& colour) const {
    return mix(surface, colour, 0.1F);
}

QColor Theme::coverage(int depth) const {
    return mix(surface, QColor(0x2fb463), 0.05F + 0.06F * static_cast<float>(depth));
}

const Theme& themeFor(Scheme scheme) {
    static const Theme light{.window = 0xeceff5,
                             .surface = 0xffffff,
                             .raised = 0xe9edf4,
                             .selection = 0xd9e6fc,
                             .border = 0xd3dae6,
                             .outline = 0x8490a8,
                             .text = 0x182033,
                             .muted = 0x505b73,
                             .attacker = 0xb43a08,
                             .defender = 0x1559c7,
                             .onAccent = 0xffffff,
                             .success = 0x146c39,
                             .warning = 0x835500,
                             .danger = 0xb4182d,
                             .code = {0x7a1fa8, 0x085a66, 0x1a46a8, 0x8f3a00, 0x9c1458, 0x505b70}};
    static const Theme dark{.window = 0x0d111c,
                            .surface = 0x171e2e,
                            .raised = 0x252f46,
                            .selection = 0x243a63,
                            .border = 0x2f3a54,
                            .outline = 0x66749a,
                            .text = 0xe9edf6,
                            .muted = 0xa8b3cb,
                            .attacker = 0xff9a62,
                            .defender = 0x7db4ff,
                            .onAccent = 0x0d111c,
                            .success = 0x63d492,
                            .warning = 0xf2c55c,
                            .danger = 0xff8f9a,
                            .code = {0xd9b0ff, 0x76dbe0, 0x9cc6ff, 0xffc48a, 0xffabd0, 0xaab5cc}};
    return scheme == Scheme::Light ? light : dark;
}

Scheme currentScheme() {
    const QPalette palette = QApplication::palette();
    return palette.window().color().lightness() < palette.windowText().color().lightness() ? Scheme::Dark
                                                                                           : Scheme::Light;
}

void applyTheme(Scheme scheme) {
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteFor(themeFor(scheme)));
    QApplication::setFont(sizedFont(bodyPoints));
    qApp->setStyleSheet(styleSheetFor(themeFor(scheme)));
}

QString styleSheetFor(const Theme& colours) {
    QFile file(":/style.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    // A name comes before any shorter one that it begins with.
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@attackerHover", mix(colours.attacker, colours.text, 0.2F)},
        {"@defenderHover", mix(colours.defender, colours.text, 0.2F)},
        {"@attacker", colours.attacker},
        {"@defender", colours.defender},
        {"@onAccent", colours.onAccent},
        {"@surface", colours.surface},
        {"@raised", colours.raised},
        {"@selection", colours.selection},
        {"@border", colours.border},
        {"@outline", colours.outline},
        {"@text", colours.text},
        {"@muted", colours.muted}};
    for (const auto& [name, colour] : names)
        sheet.replace(name, colour.name());
    return sheet;
}

QColor mix(const QColor& base, const QColor& colour, float share) {
    return QColor::fromRgbF(std::lerp(base.redF(), colour.redF(), share),
                            std::lerp(base.greenF(), colour.greenF(), share),
                            std::lerp(base.blueF(), colour.blueF(), share));
}

QFont codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(bodyPoints);
    return font;
}

QFont sizedFont(qreal points, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPointSizeF(points);
    font.setWeight(weight);
    return font;
}

} // namespace duel
