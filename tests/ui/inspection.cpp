#include "tests/ui/inspection.h"

#include "ui/widgets/sheet.h"
#include "ui/widgets/tab_order.h"

#include <QComboBox>
#include <QHeaderView>
#include <QProgressBar>
#include <QScrollArea>
#include <QScrollBar>

namespace duel::test {
namespace {

/// In the window. What is scrolled out of sight counts as lying at the edge that it left by.
QRect placeOf(const QWidget* widget) {
    QRect place = widget->rect();
    for (; !widget->isWindow(); widget = widget->parentWidget()) {
        place.translate(widget->pos());
        const int bottom = std::max(widget->parentWidget()->height() - 1, 0);
        place.setCoords(place.left(), std::clamp(place.top(), 0, bottom), place.right(),
                        std::clamp(place.bottom(), 0, bottom));
    }
    return place;
}

bool lacksName(const QWidget* widget) {
    const bool isControl = widget->focusPolicy() != Qt::NoFocus || qobject_cast<const QProgressBar*>(widget);
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    return isControl && !widget->focusProxy() && widget->accessibleName().isEmpty() &&
           (!button || button->text().isEmpty());
}

bool isCutOff(const QWidget* widget) {
    // Those that ignore their text's width show what users wrote, which may be of any length.
    if (widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored)
        return false;
    if (const auto* label = qobject_cast<const QLabel*>(widget); label && !label->text().isEmpty())
        return label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                 : label->sizeHint().width() > label->width();
    if (const auto* box = qobject_cast<const QComboBox*>(widget))
        return box->fontMetrics().horizontalAdvance(box->currentText()) + 40 > box->width();
    if (const auto* header = qobject_cast<const QHeaderView*>(widget))
        for (int section = 0; section < header->count(); ++section)
            if (!header->isSectionHidden(section) && header->sectionSizeHint(section) > header->sectionSize(section))
                return true;
    if (const auto* area = qobject_cast<const QScrollArea*>(widget))
        return area->horizontalScrollBar()->maximum() > 0;
    return qobject_cast<const QAbstractButton*>(widget) && !widget->layout() &&
           widget->sizeHint().width() > widget->width();
}

} // namespace

QWidget* frontOf(const MainWindow& window) {
    for (Sheet* sheet : window.top()->findChildren<Sheet*>())
        if (sheet->isVisible())
            return sheet;
    return window.top();
}

QWidgetList controlsIn(const QWidget& root) {
    QWidgetList controls = root.findChildren<QWidget*>();
    controls.removeIf([](const QWidget* widget) {
        if (!widget->isVisible() || !widget->isEnabled())
            return true;
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget); button && button->group())
            return !button->isChecked(); // The arrows reach the others.
        return !(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy();
    });
    return controls;
}

QString describeWidget(const QWidget* widget) {
    if (!widget)
        return "nothing";
    const QString name = widget->accessibleName();
    return QString("%1 \"%2\"")
        .arg(widget->metaObject()->className(), name.isEmpty() ? widget->property("text").toString() : name);
}

QStringList backwardSteps(const QWidgetList& stops) {
    QStringList steps;
    for (qsizetype index = 1; index < stops.size(); ++index) {
        const QRect from = placeOf(stops[index - 1]);
        const QRect to = placeOf(stops[index]);
        const bool goesUp = to.bottom() < from.top() && to.left() < from.left();
        const bool goesLeft = to.top() < from.bottom() && to.right() < from.left();
        if (goesUp || goesLeft)
            steps << "Tab goes back from " + describeWidget(stops[index - 1]) + " to " + describeWidget(stops[index]);
    }
    return steps;
}

QStringList flawsOf(const MainWindow& window, QSize screen) {
    QStringList flaws = backwardSteps(tabStopsIn(*frontOf(window)));
    const QSize needed =
        window.top()->minimumSizeHint() + QSize(0, window.layout()->menuBar()->height() + titleBarHeight);
    if (needed.width() > screen.width() || needed.height() > screen.height())
        flaws << QString("The page needs %1x%2").arg(needed.width()).arg(needed.height());
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible() && lacksName(widget))
            flaws << describeWidget(widget) + " has no name";
        if (widget->isVisible() && isCutOff(widget))
            flaws << describeWidget(widget) + " is cut off";
    }
    return flaws;
}

} // namespace duel::test
