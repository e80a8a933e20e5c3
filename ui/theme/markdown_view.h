#pragma once

#include <QTextBrowser>

#include <map>

namespace duel {

/// Shows Markdown that a stranger may have written. HTML stays text, no picture but those handed in is loaded, and a
/// web link opens only from a menu that shows its address. Any other link is plain text. Headings are anchors.
class MarkdownView : public QTextBrowser {
public:
    /// PNG, JPEG or GIF files, by the paths that a text has for them.
    using Pictures = std::map<QString, QByteArray>;

    explicit MarkdownView(const QString& accessibleName, int margin = 12);

    /// Each part is parsed on its own, so that what one leaves open cannot swallow the next.
    void display(const QStringList& parts, const Pictures& pictures = {});
    /// From now on it is as high as its text, and scrolls only past the limit.
    void fitHeight(int most);
    void scrollToLastPart();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitPictures();
    void adjustHeight();
    void offerLink(const QUrl& address);

    int margin_;
    int mostHeight_ = 0;
    int lastPart_ = 0; ///< Its position in the document.
    QTextDocument* shown_ = nullptr;
};

} // namespace duel
