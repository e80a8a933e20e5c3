#include "ui/theme/theme.h"

#include "ui/theme/restyle.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QRegularExpression>

#include <cmath>

namespace duel {
namespace {

constexpr qreal bodyPoints = 10;
qreal textScale = 1;

LookSignal& lookSignal() {
    static LookSignal signal;
    return signal;
}

QList<QColor> coloursOf(const Theme& of) {
    return {of.window,       of.surface,   of.raised,        of.selection,   of.border,      of.outline,     of.text,
            of.muted,        of.attacker,  of.defender,      of.onAccent,    of.success,     of.warning,     of.danger,
            of.code.keyword, of.code.type, of.code.function, of.code.string, of.code.number, of.code.comment};
}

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
                             .onAccent = 0xfefeff,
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
                            .onAccent = 0x0d111d,
                            .success = 0x63d492,
                            .warning = 0xf2c55c,
                            .danger = 0xff8f9a,
                            .code = {0xd9b0ff, 0x76dbe0, 0x9cc6ff, 0xffc48a, 0xffabd0, 0xaab5cc}};
    return scheme == Scheme::Light ? light : dark;
}

const Theme& darkAreaTheme() {
    // Each colour differs slightly from the dark scheme's, so that `inScheme` does not replace it.
    static const Theme colours = [] {
        Theme own = themeFor(Scheme::Dark);
        for (QColor* colour :
             {&own.window, &own.surface, &own.raised, &own.selection, &own.border, &own.outline, &own.text, &own.muted,
              &own.attacker, &own.defender, &own.onAccent, &own.success, &own.warning, &own.danger})
            colour->setGreen(colour->green() + 1);
        return own;
    }();
    return colours;
}

Scheme currentScheme() {
    const QPalette palette = QApplication::palette();
    return palette.window().color().lightness() < palette.windowText().color().lightness() ? Scheme::Dark
                                                                                           : Scheme::Light;
}

void applyTheme(Scheme scheme, int textSize) {
    const bool isFirst = qApp->styleSheet().isEmpty();
    const qreal growth = textSize / 100.0 / textScale;
    if (!isFirst && scheme == currentScheme() && qFuzzyCompare(growth, 1))
        return;
    textScale = textSize / 100.0;
    qApp->setStyleSheet({});
    if (isFirst)
        QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteFor(themeFor(scheme)));
    QApplication::setFont(sizedFont(bodyPoints));
    qApp->setStyleSheet(styleSheetFor(themeFor(scheme)));
    for (QWidget* widget : QApplication::allWidgets())
        restyle(*widget, growth);
    emit lookSignal().changed();
}

void followLook(QObject* owner, const std::function<void()>& apply) {
    QObject::connect(&lookSignal(), &LookSignal::changed, owner, apply);
    apply();
}

QColor inScheme(const QColor& colour) {
    static const QList<QColor> light = coloursOf(themeFor(Scheme::Light));
    static const QList<QColor> dark = coloursOf(themeFor(Scheme::Dark));
    return currentScheme() == Scheme::Light ? light.value(dark.indexOf(colour), colour)
                                            : dark.value(light.indexOf(colour), colour);
}

int scaled(int pixels) {
    return qRound(pixels * textScale);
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
    static const QRegularExpression length("@([0-9.]+)");
    for (auto match = length.match(sheet); match.hasMatch(); match = length.match(sheet))
        sheet.replace(match.capturedStart(), match.capturedLength(),
                      QString::number(match.captured(1).toDouble() * textScale));
    return sheet;
}

QColor mix(const QColor& base, const QColor& colour, float share) {
    return QColor::fromRgbF(std::lerp(base.redF(), colour.redF(), share),
                            std::lerp(base.greenF(), colour.greenF(), share),
                            std::lerp(base.blueF(), colour.blueF(), share));
}

QFont codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(bodyPoints * textScale);
    return font;
}

QFont sizedFont(qreal points, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPointSizeF(points * textScale);
    font.setWeight(weight);
    return font;
}

} // namespace duel
