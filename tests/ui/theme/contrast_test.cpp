#include "tests/support/suite.h"
#include "ui/theme/theme.h"

#include <QTest>

#include <cmath>

namespace duel::test {
namespace {

double luminance(const QColor& colour) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

/// The pairs that fall short of WCAG AA.
QStringList unreadable(const QList<QColor>& texts, const QList<QColor>& backgrounds) {
    QStringList pairs;
    for (const QColor& text : texts) {
        for (const QColor& background : backgrounds) {
            const double ratio = (luminance(text) + 0.05) / (luminance(background) + 0.05);
            if (std::max(ratio, 1 / ratio) < 4.5)
                pairs << text.name() + " on " + background.name();
        }
    }
    return pairs;
}

} // namespace

class ContrastTest : public QObject {
    Q_OBJECT

private slots:
    void textIsReadableOnEveryBackground() {
        for (const Scheme scheme : {Scheme::Light, Scheme::Dark}) {
            const Theme& t = themeFor(scheme);
            const QList<QColor> areas{t.window,           t.surface,          t.raised,         t.selection,
                                      t.tint(t.attacker), t.tint(t.defender), t.tint(t.danger), t.tint(t.success)};
            const CodeColours& c = t.code;
            const QStringList pairs =
                unreadable({t.text, t.muted, t.attacker, t.defender, t.success, t.warning, t.danger}, areas) +
                unreadable({t.text, c.keyword, c.type, c.function, c.string, c.number, c.comment},
                           areas + QList{t.coverage(Theme::coverageDepths)}) +
                unreadable({t.onAccent}, {t.attacker, t.defender, t.muted});
            QCOMPARE(pairs.join(", "), QString());
        }
    }

    void theAppliedSchemeIsTheCurrentOne() {
        for (const Scheme scheme : {Scheme::Dark, Scheme::Light}) {
            applyTheme(scheme);
            QCOMPARE(currentScheme(), scheme);
        }
    }
};

DUEL_TEST(ContrastTest)

} // namespace duel::test

#include "contrast_test.moc"
