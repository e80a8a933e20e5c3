#pragma once

#include <QTextCursor>
#include <QWidget>

#include <functional>

namespace duel {

/// What `followLook` listens to.
class LookSignal : public QObject {
    Q_OBJECT

signals:
    void changed();
};

/// Brings what a widget took from the theme up to date: the colours in its own style sheet, its rich text and its
/// items, and the items' fonts, which grow by a factor.
void restyle(QWidget& widget, qreal growth);

/// Selects each run of text that has a wanted format, the last first, and lets it be changed.
void forEachTextRun(QTextDocument& document, const std::function<bool(const QTextCharFormat&)>& wanted,
                    const std::function<void(QTextCursor&, QTextCharFormat&)>& change);

} // namespace duel
