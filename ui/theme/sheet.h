#pragma once

#include <QPointer>
#include <QWidget>

namespace duel {

/// Something to read, laid over a page until Escape or a click beside it. It deletes itself, and goes with its page.
class Sheet : public QWidget {
    Q_OBJECT

public:
    /// Shows the content at once, in place of any other sheet of the page.
    Sheet(QWidget* page, const QString& title, QWidget* content, int width);

    static void closeAll(QWidget* page);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* page, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void dismiss();

    QWidget* card_ = nullptr;
    QPointer<QWidget> earlierFocus_;
};

} // namespace duel
