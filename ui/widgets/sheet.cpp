#include "ui/widgets/sheet.h"

#include "engine/base/tr.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/tab_order.h"

#include <QKeyEvent>
#include <QPainter>

namespace duel {

Sheet::Sheet(QWidget* page, const QString& title, QWidget* content, int width) {
    closeAll(page);
    for (QWidget* outer = page->parentWidget(); outer; outer = outer->parentWidget())
        for (Sheet* sheet : outer->findChildren<Sheet*>(Qt::FindDirectChildrenOnly))
            if (!sheet->isHidden())
                sheet->dismiss();
    earlierFocus_ = page->window()->focusWidget();
    card_ = new Card(title, content);
    card_->addTool(onClick(named("close", makeIconButton(Tr::tr("Close"), "close")), [this] { dismiss(); }));
    setAccessibleName(title);
    followLook(this, [this, width] {
        card_->setMaximumWidth(scaled(width));
        setStyleSheet(styleSheetFor(theme())); // The page may be a `DarkArea`, with colours of its own.
    });

    const bool low = content->sizePolicy().verticalPolicy() == QSizePolicy::Maximum;
    QBoxLayout* row = makeRow({{}, {card_, 1000}, {}}, 0, {24, 20, 24, 20});
    setLayout(low ? makeColumn({{}, row, {}, {}}) : row);

    setParent(page);
    page->installEventFilter(this);
    setGeometry(page->rect());
    show();
    content->setFocus();
}

void Sheet::closeAll(QWidget* page) {
    for (Sheet* sheet : page->findChildren<Sheet*>())
        if (!sheet->isHidden())
            sheet->dismiss();
}

bool Sheet::isOpenOn(const QWidget* page) {
    return !std::ranges::all_of(page->findChildren<Sheet*>(), &QWidget::isHidden);
}

void Sheet::dismiss() {
    if (earlierFocus_)
        earlierFocus_->setFocus();
    hideAndDelete(this);
}

bool Sheet::event(QEvent* event) {
    if (event->type() == QEvent::Paint) {
        QPainter(this).fillRect(rect(), QColor(6, 9, 18, 165));
    } else if (event->type() == QEvent::MouseButtonPress) {
        if (!card_->geometry().contains(static_cast<QMouseEvent*>(event)->position().toPoint()))
            dismiss();
        return true;
    } else if (event->type() == QEvent::ShortcutOverride) {
        // The sheet takes Enter, so that a shortcut of the page below cannot send a move.
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Escape)
            dismiss();
        event->setAccepted(key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter);
        return true;
    }
    return QWidget::event(event);
}

bool Sheet::eventFilter(QObject* /*page*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    else if (event->type() == QEvent::ChildAdded) // The new child would cover the sheet.
        QMetaObject::invokeMethod(this, &QWidget::raise, Qt::QueuedConnection);
    return false;
}

bool Sheet::focusNextPrevChild(bool next) {
    moveFocusIn(*this, next);
    return true;
}

Sheet* showSmallSheet(QWidget* page, const QString& title, QLayout* content, QWidget* focus, int width) {
    QWidget* box = makeBox(content);
    box->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    box->setFocusProxy(focus);
    return new Sheet(page, title, box, width);
}

} // namespace duel
