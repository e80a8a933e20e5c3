#pragma once

#include "ui/theme/theme.h"

#include <QPaintEvent>
#include <QPainter>

namespace duel {

/// An item view that, while it has no rows, says what will appear in it.
template <typename View>
class WithPlaceholder : public View {
public:
    void setPlaceholder(const QString& text) {
        placeholder_ = text;
        this->setAccessibleDescription(text);
        this->viewport()->update();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        View::paintEvent(event);
        if (this->model() && this->model()->rowCount() > 0)
            return;
        QPainter painter(this->viewport());
        painter.setPen(theme().muted);
        painter.drawText(this->viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         placeholder_);
    }

private:
    QString placeholder_;
};

} // namespace duel
