#include "ui/widgets/narrow.h"

#include "ui/widgets/widgets.h"

#include <QEvent>

namespace duel {
namespace {

class NarrownessWatcher : public QObject {
public:
    NarrownessWatcher(QWidget* widget, std::function<void(bool)> action)
        : QObject(widget), widget_(widget), action_(std::move(action)) {
        widget->installEventFilter(this);
        followLook(widget, [this] {
            narrow_.reset();
            check();
        });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Show && watched == widget_ && !widget_->isWindow()) {
            widget_->window()->installEventFilter(this);
            widget_->removeEventFilter(this);
            isInWindow_ = true;
        }
        if (event->type() == QEvent::Show || event->type() == QEvent::Resize)
            check();
        return false;
    }

private:
    void check() {
        constexpr int leastWide = 1100;
        const bool narrow = isInWindow_ && widget_->window()->width() < scaled(leastWide);
        if (isInWindow_ && std::exchange(narrow_, narrow) != narrow)
            action_(narrow);
    }

    QWidget* widget_;
    std::function<void(bool)> action_;
    bool isInWindow_ = false;
    std::optional<bool> narrow_;
};

} // namespace

void followNarrowness(QWidget* widget, const std::function<void(bool)>& action) {
    new NarrownessWatcher(widget, action);
}

QPushButton* iconOnlyIfNarrow(QPushButton* button) {
    followNarrowness(button, [button, tip = std::make_shared<std::optional<QString>>()](bool narrow) {
        if (button->icon().isNull() || narrow == button->property("iconOnly").toBool())
            return;
        button->setProperty("iconOnly", narrow);
        setCaption(button, button->accessibleName());
        *tip = tip->value_or(button->toolTip());
        button->setToolTip(narrow ? htmlOf((button->accessibleName() + '\n' + **tip).trimmed()) : **tip);
    });
    return button;
}

QWidget* hiddenIfNarrow(QWidget* widget) {
    // Queued, since it may be in the middle of being shown.
    followNarrowness(widget, [widget](bool narrow) {
        QMetaObject::invokeMethod(
            widget, [widget, narrow] { widget->setHidden(narrow); }, Qt::QueuedConnection);
    });
    return widget;
}

void fixWidths(QWidget* widget, int wide, int narrow) {
    widget->setFixedWidth(scaled(wide));
    followNarrowness(widget, [=](bool isNarrow) { widget->setFixedWidth(scaled(isNarrow ? narrow : wide)); });
}

} // namespace duel
