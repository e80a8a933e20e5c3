#pragma once

#include <QPointer>
#include <QWidget>

namespace duel {

class Card;

/// An overlay on a page, which Escape or a click beside it closes. It deletes itself when it closes.
class Sheet : public QWidget {
    Q_OBJECT

public:
    /// Shows the content at once, in place of any other sheet of the page. It is as high as the page, unless the
    /// content's vertical size policy is `Maximum`.
    Sheet(QWidget* page, const QString& title, QWidget* content, int width);

    void dismiss();
    static void closeAll(QWidget* page);
    static bool isOpenOn(const QWidget* page);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* page, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    Card* card_ = nullptr;
    QPointer<QWidget> earlierFocus_;
};

/// Shows a sheet that is only as high as its content.
Sheet* showSmallSheet(QWidget* page, const QString& title, QLayout* content, QWidget* focus, int width = 640);

} // namespace duel
