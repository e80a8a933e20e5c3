#include "ui/markdown/markdown_view.h"

#include "engine/base/markdown_html.h"
#include "engine/base/tr.h"
#include "ui/theme/restyle.h"
#include "ui/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QImageReader>
#include <QMenu>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QtMath>

namespace duel {
namespace {

/// The limit for all the pictures of one text together. It bounds their memory and loading time.
constexpr qint64 mostPixels = 32'000'000;
constexpr int widestPicture = 2000;
/// How much HTML is laid out between two turns of the event loop, unless one chunk is longer.
constexpr qsizetype htmlAtOnce = 12'000;

JobQueue& markdownQueue() {
    static JobQueue queue;
    return queue;
}

/// 0 if the data is not a picture in a supported format.
qint64 pixelsOf(QByteArray bytes) {
    QBuffer buffer(&bytes);
    const QImageReader reader(&buffer);
    const bool isKnown = QByteArrayList{"png", "jpeg", "gif"}.contains(reader.format()) && reader.size().isValid();
    return isKnown ? qint64{reader.size().width()} * reader.size().height() : 0;
}

bool isQuickToRead(const QStringList& parts, const MarkdownView::Pictures& pictures) {
    constexpr qint64 pixelsACharacter = 50;
    qint64 characters = 0;
    for (const QString& part : parts)
        characters += part.size();
    for (const auto& [path, bytes] : pictures)
        characters += 100 + pixelsOf(bytes) / pixelsACharacter;
    return characters < 16'000;
}

QString markdownStyle() {
    return QString("p, pre, ul, ol { margin-top: 6px; margin-bottom: 6px } li { margin-top: 2px; margin-bottom: 2px }"
                   "h1, h2, h3 { margin-top: 22px; margin-bottom: 8px } h1, h2, h3, h4, h5, h6, a { color: %1 }"
                   "h4, h5, h6 { margin-top: 12px; margin-bottom: 2px; font-size: medium }"
                   "code, pre { font-family: '%2'; white-space: pre-wrap; background-color: %3 }"
                   "blockquote { margin-left: 20px; color: %5 } .missing { color: %5 } .plain { white-space: pre-wrap }"
                   "table { border-collapse: collapse; margin-top: 8px; margin-bottom: 8px }"
                   "th, td { border: 1px solid %4 } th { background-color: %3 }")
        .arg(theme().defender.name(), codeFont().family(), theme().raised.name(), theme().border.name(),
             theme().muted.name());
}

} // namespace

MarkdownView::MarkdownView(const QString& accessibleName, int margin) : margin_(margin), reading_(markdownQueue()) {
    setAccessibleName(accessibleName);
    setOpenLinks(false);
    document()->setDocumentMargin(margin_);
    connect(this, &QTextBrowser::anchorClicked, this, &MarkdownView::offerLink);
    connect(&appending_, &QTimer::timeout, this, &MarkdownView::appendChunk);
    // Queued, because the size changes in the middle of a layout.
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &MarkdownView::adjustHeight, Qt::QueuedConnection);
    followLook(this, [this] { document()->setIndentWidth(scaled(32)); });
}

void MarkdownView::display(const QStringList& parts, const Pictures& pictures) {
    reading_.drop();
    appending_.stop();
    afterwards_ = [this, scrolled = verticalScrollBar()->value()] {
        if (verticalScrollBar()->value() == 0)
            verticalScrollBar()->setValue(scrolled);
    };
    if (isQuickToRead(parts, pictures))
        begin(render(parts, pictures, {}));
    else
        reading_.start([parts, pictures](const std::stop_token& stop) { return render(parts, pictures, stop); },
                       [this](const Rendering& rendering) { begin(rendering); },
                       [this](const Failure& failure) { setPlainText(failure.message); });
}

MarkdownView::Rendering MarkdownView::render(const QStringList& parts, const Pictures& pictures,
                                             const std::stop_token& stop) {
    Rendering rendering;
    qint64 pixelsLeft = mostPixels;
    std::map<QString, QString> names;
    // Qt would look on the disk for a picture that the document lacks, so each picture gets a generated name.
    const auto admit = [&](const QString& path) {
        const auto [name, isNew] = names.try_emplace(QDir::cleanPath(path));
        const auto file = pictures.find(name->first);
        const qint64 pixels = isNew && file != pictures.end() ? pixelsOf(file->second) : 0;
        if (pixels == 0 || pixels > pixelsLeft)
            return name->second;
        pixelsLeft -= pixels;
        if (const QImage image = QImage::fromData(file->second); !image.isNull()) {
            name->second = QString("picture:%1").arg(names.size());
            rendering.pictures[name->second] =
                image.width() > widestPicture ? image.scaledToWidth(widestPicture, Qt::SmoothTransformation) : image;
        }
        return name->second;
    };
    for (const QString& part : parts) {
        rendering.lastPart = rendering.chunks.size();
        rendering.chunks << htmlChunksOf(part, admit, stop);
    }
    return rendering;
}

void MarkdownView::begin(const Rendering& rendering) {
    shown_ = rendering;
    nextChunk_ = 0;
    lastPart_ = 0;
    document()->clear();
    document()->setDocumentMargin(margin_);
    for (const auto& [name, image] : shown_.pictures)
        document()->addResource(QTextDocument::ImageResource, QUrl(name), image);
    appending_.start();
    appendChunk();
}

void MarkdownView::appendChunk() {
    QTextCursor end(document());
    for (qsizetype added = 0; nextChunk_ < shown_.chunks.size() && added < htmlAtOnce; ++nextChunk_) {
        const QString& html = shown_.chunks.at(nextChunk_);
        QTextDocument chunk;
        chunk.setDefaultStyleSheet(markdownStyle());
        chunk.setHtml(html);
        fitPictures(chunk);
        const bool isFirst = document()->isEmpty();
        end.beginEditBlock();
        end.movePosition(QTextCursor::End);
        if (!isFirst)
            end.insertBlock({}, {});
        const int start = end.position();
        end.insertFragment(QTextDocumentFragment(&chunk));
        // A fragment's first block takes the format of the one that it is put in, unless it is in a list.
        end.setPosition(start);
        if (QTextBlockFormat format = chunk.begin().blockFormat(); !chunk.begin().textList()) {
            format.setTopMargin(isFirst ? 0 : format.topMargin());
            end.setBlockFormat(format);
        } else if (!end.currentList() && end.block().length() == 1) {
            end.block().setVisible(false);
        }
        end.endEditBlock();
        if (nextChunk_ == shown_.lastPart)
            lastPart_ = start;
        added += html.size();
    }
    if (textCursor().atEnd() && !textCursor().hasSelection() && verticalScrollBar()->value() == 0)
        moveCursor(QTextCursor::Start);
    adjustHeight();
    if (nextChunk_ < shown_.chunks.size())
        return;
    appending_.stop();
    shown_.chunks.clear();
    if (afterwards_)
        std::exchange(afterwards_, {})();
}

void MarkdownView::fitHeight(int most) {
    mostHeight_ = most;
    setFocusPolicy(Qt::ClickFocus);
    adjustHeight();
}

void MarkdownView::adjustHeight() {
    if (mostHeight_ == 0)
        return;
    // Asking for its size lays all of a text out, and a long one is past the limit anyway.
    const int needed = document()->characterCount() > htmlAtOnce
                           ? QWIDGETSIZE_MAX
                           : qCeil(document()->size().height()) + 2 * frameWidth();
    setFixedHeight(std::min(needed, scaled(mostHeight_)));
}

void MarkdownView::whenComplete(const std::function<void()>& action) {
    // After the pending layouts, which decide how the lines wrap.
    const auto later = [this, action] { QTimer::singleShot(0, this, action); };
    if (isComplete())
        later();
    else
        afterwards_ = later;
}

void MarkdownView::scrollToLastPart() {
    whenComplete([this] { scrollToBlock(document()->findBlock(lastPart_)); });
}

void MarkdownView::scrollToHeading(const QString& heading) {
    whenComplete([this, heading] {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            if (block.blockFormat().headingLevel() > 0 && block.text() == heading)
                scrollToBlock(block);
    });
}

void MarkdownView::scrollToBlock(const QTextBlock& block) {
    verticalScrollBar()->setValue(qFloor(document()->documentLayout()->blockBoundingRect(block).top()) - margin_);
}

void MarkdownView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitPictures(*document());
}

void MarkdownView::fitPictures(QTextDocument& text) {
    constexpr int scrollBarRoom = 16;
    if (shown_.pictures.empty())
        return;
    forEachTextRun(text, &QTextCharFormat::isImageFormat, [&](QTextCursor& cursor, QTextCharFormat& format) {
        QTextImageFormat picture = format.toImageFormat();
        const int own = shown_.pictures[picture.name()].width();
        picture.setWidth(std::clamp(width() - 2 * margin_ - scrollBarRoom, 1, std::max(own, 1)));
        cursor.setCharFormat(picture);
    });
}

void MarkdownView::offerLink(const QUrl& address) {
    if (address.isEmpty())
        return;
    const QString spelt = address.toString(QUrl::FullyEncoded | QUrl::RemoveUserInfo);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setAccessibleName(Tr::tr("Link"));
    const QString shown = fontMetrics().elidedText(spelt, Qt::ElideRight, 900).replace('&', "&&");
    menu->addAction(Tr::tr("Open %1 in the browser").arg(shown), this,
                    [spelt] { QDesktopServices::openUrl(QUrl(spelt)); });
    menu->addAction(Tr::tr("Copy the address"), this, [spelt] { QGuiApplication::clipboard()->setText(spelt); });
    menu->popup(viewport()->mapToGlobal(cursorRect().bottomLeft()));
}

} // namespace duel
