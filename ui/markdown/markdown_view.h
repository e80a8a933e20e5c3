#pragma once

#include "ui/jobs/job.h"

#include <QTextBrowser>
#include <QTimer>

#include <map>

namespace duel {

/// Shows untrusted Markdown. HTML stays text, only the pictures that the caller supplies are loaded, and a
/// web link opens only from a menu that shows its address. Any other link is plain text. A short text is there at
/// once; a long one is read in the background and appears in chunks.
class MarkdownView : public QTextBrowser {
public:
    /// PNG, JPEG or GIF files, by the paths that a text has for them.
    using Pictures = std::map<QString, QByteArray>;

    explicit MarkdownView(const QString& accessibleName, int margin = 12);

    /// Each part is parsed on its own, so that an unclosed code block in one does not run into the next.
    void display(const QStringList& parts, const Pictures& pictures = {});
    /// Whether all of the text is there.
    bool isComplete() const { return !reading_.isRunning() && !appending_.isActive(); }
    /// Makes the view as high as its text, up to a limit past which it scrolls.
    void fitHeight(int most);
    // These wait until all of the text is there.
    void scrollToLastPart();
    void scrollToHeading(const QString& heading);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Rendering {
        QStringList chunks{};
        qsizetype lastPart = 0; ///< The index of its first chunk.
        std::map<QString, QImage> pictures{};
    };

    static Rendering render(const QStringList& parts, const Pictures& pictures, const std::stop_token& stop);
    void begin(const Rendering& rendering);
    void appendChunk();
    void whenComplete(const std::function<void()>& action);
    void scrollToBlock(const QTextBlock& block);
    void fitPictures(QTextDocument& text);
    void adjustHeight();
    void offerLink(const QUrl& address);

    int margin_;
    int mostHeight_ = 0;
    Rendering shown_;
    qsizetype nextChunk_ = 0;
    int lastPart_ = 0; ///< Its position in the document.
    std::function<void()> afterwards_;
    Job reading_;
    QTimer appending_;
};

} // namespace duel
