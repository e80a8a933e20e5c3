#pragma once

#include "engine/base/html.h"
#include "engine/base/tone.h"
#include "ui/widgets/widgets.h"

#include <QProgressBar>
#include <QTextBrowser>

namespace duel {

/// Read-only rich text that is as high as its content, and scrolls past a limit.
class FittedText : public QTextBrowser {
public:
    FittedText(const QString& accessibleName, int maximumHeight);
};

/// A message within a page, with buttons for actions. It is hidden until it gets a message.
class Notice : public QFrame {
    Q_OBJECT

public:
    explicit Notice(const QString& accessibleName);

    /// Replaces the message and removes the buttons.
    void say(Tone tone, const QString& plainText);
    void say(Tone tone, const Html& html);
    /// Shows the summary on one line, with a button that unfolds the details in its place.
    void sayFolded(Tone tone, const QString& summary, const Html& details);
    QPushButton* offer(const QString& caption, const std::function<void()>& action, Look look = Look::Plain);
    /// Adds a progress bar and the current step to a `Waiting` message. With a total of 0, it is a busy indicator.
    void showProgress(int done, int total, const QString& step);

    /// Asks before an action that cannot be taken back. Declining brings back what was shown before.
    void confirm(const QString& question, const QString& caption, Look look, const std::function<void()>& action);

    Tone tone() const { return tone_; }
    QString text() const { return message_->toPlainText(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QPushButton* addButton(QPushButton* button);
    void display(Tone tone, const QString& html);
    void applyColours();
    void fitParts();

    QLabel* icon_;
    FittedText* message_;
    QLabel* summary_;
    QPushButton* fold_;
    QLabel* step_;
    QProgressBar* meter_;
    QBoxLayout* buttons_;
    QBoxLayout* parts_ = nullptr; ///< The message, and the buttons.
    Tone tone_ = Tone::Info;
    std::optional<Tone> shownTone_;
    QString html_;               ///< The last message that was not a question.
    QString summaryText_;        ///< Its summary, if it can be folded.
    QList<QPushButton*> offers_; ///< Its buttons, which are only hidden during a question.
};

} // namespace duel
