#include "ui/widgets/tab_order.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QLayout>
#include <QSet>

namespace duel {
namespace {

void addLaidOut(const QLayout* layout, QWidgetList& widgets) {
    for (int index = 0; layout && index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        if (item->widget())
            widgets << item->widget();
        else
            addLaidOut(item->layout(), widgets);
    }
}

QWidgetList childrenInOrder(const QWidget& parent) {
    QWidgetList ordered;
    addLaidOut(parent.layout(), ordered);
    const QSet<QWidget*> laidOut(ordered.begin(), ordered.end());
    QWidgetList others = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    others.removeIf([&](QWidget* child) { return child->isWindow() || laidOut.contains(child); });
    std::ranges::stable_sort(others, {}, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    return ordered + others;
}

bool takesTab(const QWidget& widget) {
    // Of buttons that exclude each other, Tab stops at the chosen one, and the arrows lead to the rest.
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    if (const QButtonGroup* group = button ? button->group() : nullptr;
        group && group->exclusive() && group->checkedButton() && group->checkedButton()->isVisible())
        return button->isChecked();
    return (widget.focusPolicy() & Qt::TabFocus) && !widget.focusProxy();
}

/// The list includes `also` even if Tab does not stop there, or it has just been hidden.
void addStops(const QWidget& parent, const QWidget* also, QWidgetList& stops) {
    for (QWidget* child : childrenInOrder(parent)) {
        const bool usable = child->isVisible() && child->isEnabled();
        if (child == also || (usable && takesTab(*child)))
            stops << child;
        if (usable || child->isAncestorOf(also))
            addStops(*child, also, stops);
    }
}

} // namespace

QWidgetList tabStopsIn(QWidget& root) {
    QWidgetList stops;
    addStops(root, nullptr, stops);
    return stops;
}

bool moveFocusIn(QWidget& root, bool next) {
    QWidgetList stops;
    addStops(root, root.focusWidget(), stops);
    if (stops.isEmpty())
        return false;
    if (!next)
        std::ranges::reverse(stops);
    root.window()->setAttribute(Qt::WA_KeyboardFocusChange);
    stops.at((stops.indexOf(root.focusWidget()) + 1) % stops.size())
        ->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace duel
