#pragma once

#include "engine/assist/assistant.h"

#include <QLabel>

namespace duel {

/// A strip below an editor: a remark on the text, and what a test has left of its limits.
class StatusLine : public QWidget {
public:
    StatusLine();

    /// `others` is the number of further remarks.
    void showRemark(const Remark& remark, int others);
    /// Shows a neutral text, without an icon.
    void showNote(const QString& text);
    void showLimitsLeft(TestUsage spending, const TestLimits& limits);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void say(const QString& text, const QColor& colour);
    void fitMessage();

    QLabel* sign_;
    QLabel* message_;
    QLabel* limitsLeft_;
    QString text_;
};

QColor colourOf(Remark::Weight weight);

} // namespace duel
