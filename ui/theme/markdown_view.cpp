#include "ui/theme/markdown_view.h"

#include "engine/base/tr.h"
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
#include <QTextDocumentFragment>
#include <QTextTable>
#include <QTimer>
#include <QtMath>

namespace duel {
namespace {

/// Of all the pictures of one text together, which bounds the memory and the time that they take.
constexpr qint64 mostPixels = 32'000'000;

/// Of all the parts of one text together. Laying out much more would stall the window.
constexpr qsizetype mostCharacters = 30'000;

/// Selects each run of text that has a wanted format, the last first, and lets it be changed.
void forEachStretch(QTextDocument& document, bool (*wanted)(const QTextCharFormat&),
                    const std::function<void(QTextCursor&, QTextCharFormat&)>& change) {
    std::vector<std::tuple<int, int, QTextCharFormat>> stretches;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        for (auto each = block.begin(); !each.atEnd(); ++each)
            if (const QTextFragment fragment = each.fragment(); wanted(fragment.charFormat()))
                stretches.emplace_back(fragment.position(), fragment.length(), fragment.charFormat());
    std::ranges::reverse(stretches);
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (auto& [position, length, format] : stretches) {
        cursor.setPosition(position);
        cursor.setPosition(position + length, QTextCursor::KeepAnchor);
        change(cursor, format);
    }
    cursor.endEditBlock();
}

/// The parts up to the limit, with a last one that says so if that is not all.
QStringList withinLimit(const QStringList& parts) {
    QStringList kept;
    qsizetype left = mostCharacters;
    for (const QString& part : parts) {
        kept << part.left(left);
        left -= part.size() + 1;
        if (left < 0)
            return kept << Tr::tr("*Only the first %L1 characters of this text are shown.*").arg(mostCharacters);
    }
    return kept;
}

bool isPicture(const QTextCharFormat& format) {
    return format.isImageFormat();
}

QImage decodePicture(QByteArray bytes, qint64& pixelsLeft) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    if (!QByteArrayList{"png", "jpeg", "gif"}.contains(reader.format()))
        return {};
    const qint64 pixels = qint64{reader.size().width()} * reader.size().height();
    if (!reader.size().isValid() || pixels > pixelsLeft)
        return {};
    pixelsLeft -= pixels;
    return reader.read();
}

/// Qt would look on the disk for a picture that the document lacks, so each is given a name of ours or is taken out,
/// before the document is laid out.
void admitPictures(QTextDocument& document, const MarkdownView::Pictures& pictures) {
    qint64 pixelsLeft = mostPixels;
    std::map<QString, QString> names;
    forEachStretch(document, isPicture, [&](QTextCursor& cursor, QTextCharFormat& format) {
        const QString path = QDir::cleanPath(QUrl::fromPercentEncoding(format.toImageFormat().name().toUtf8()));
        const auto [name, isNew] = names.try_emplace(path);
        if (const auto file = pictures.find(path); isNew && file != pictures.end()) {
            if (const QImage image = decodePicture(file->second, pixelsLeft); !image.isNull()) {
                name->second = QString("picture:%1").arg(names.size());
                document.addResource(QTextDocument::ImageResource, QUrl(name->second), image);
            }
        }
        if (name->second.isEmpty()) {
            QTextCharFormat muted;
            muted.setForeground(theme().muted);
            cursor.insertText(Tr::tr("[picture not shown: %1]").arg(path), muted);
        } else {
            QTextImageFormat admitted;
            admitted.setName(name->second);
            cursor.setCharFormat(admitted);
        }
    });
}

void styleSpans(QTextDocument& document) {
    const auto isSpecial = [](const QTextCharFormat& format) {
        return format.isAnchor() || format.hasProperty(QTextFormat::FontFamilies) || format.fontFixedPitch();
    };
    forEachStretch(document, isSpecial, [&](QTextCursor& cursor, QTextCharFormat& format) {
        format.clearProperty(QTextFormat::TextToolTip); // Qt would take it for HTML.
        if (!format.isAnchor()) {
            format.setFontFamilies({codeFont().family()});
            format.setFontPointSize(codeFont().pointSizeF());
            format.setBackground(theme().raised);
        } else if (QStringList{"http", "https"}.contains(QUrl(format.anchorHref()).scheme())) {
            format.setForeground(theme().defender);
            format.setFontUnderline(true);
        } else {
            format = {};
        }
        cursor.setCharFormat(format);
    });
}

/// Qt's Markdown import leaves tables without padding.
void styleTables(QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (!table)
            continue;
        // It also keeps the backslash of a bar that is escaped in a table's code.
        for (QTextCursor bar = document.find("\\|", table->firstPosition());
             !bar.isNull() && bar.position() <= table->lastPosition(); bar = document.find("\\|", bar))
            bar.insertText("|");
        QTextTableFormat format = table->format();
        format.setCellPadding(6);
        format.setBorder(1);
        format.setBorderCollapse(true);
        format.setBorderBrush(theme().border);
        format.setTopMargin(8);
        format.setBottomMargin(8);
        table->setFormat(format);
        for (int row = 0; row < table->rows(); ++row) {
            for (int column = 0; column < table->columns(); ++column) {
                QTextTableCell cell = table->cellAt(row, column);
                QTextTableCellFormat look = cell.format().toTableCellFormat();
                look.setBorder(1);
                look.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                look.setBorderBrush(theme().border);
                look.setBackground(row == 0 ? theme().raised : theme().surface);
                cell.setFormat(look);
            }
        }
    }
}

void styleBlocks(QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        QTextCursor cursor(block);
        if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(theme().raised);
            format.setNonBreakableLines(false);
            cursor.setBlockFormat(format);
        }
        if (format.headingLevel() == 0)
            continue;
        const bool minor = format.headingLevel() > 3;
        format.setTopMargin(block == document.begin() ? 0 : minor ? 12 : 22);
        format.setBottomMargin(minor ? 2 : 8);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({block.text()});
        anchor.setForeground(theme().defender);
        cursor.setBlockFormat(format);
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    }
}

void parseMarkdown(QTextDocument& document, const QString& markdown) {
    document.setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                       QTextDocument::MarkdownNoHTML);
}

} // namespace

MarkdownView::MarkdownView(const QString& accessibleName, int margin) : margin_(margin) {
    setAccessibleName(accessibleName);
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, &MarkdownView::offerLink);
}

void MarkdownView::display(const QStringList& parts, const Pictures& pictures) {
    auto* document = new QTextDocument(this);
    document->setUndoRedoEnabled(false);
    document->setDefaultFont(font());
    const QStringList kept = withinLimit(parts);
    parseMarkdown(*document, kept.value(0));
    lastPart_ = 0;
    for (const QString& part : kept.mid(1)) {
        QTextDocument parsed;
        parsed.setDefaultFont(font());
        parseMarkdown(parsed, part);
        QTextCursor end(document);
        end.movePosition(QTextCursor::End);
        end.insertBlock({}, {});
        lastPart_ = end.position();
        end.insertFragment(QTextDocumentFragment(&parsed));
        // A fragment's first block takes the format of the one that it is put in.
        end.setPosition(lastPart_);
        if (!parsed.begin().textList())
            end.setBlockFormat(parsed.begin().blockFormat());
    }
    document->setDocumentMargin(margin_);
    admitPictures(*document, pictures);
    styleSpans(*document);
    styleTables(*document);
    styleBlocks(*document);

    const int scrolled = verticalScrollBar()->value();
    setDocument(document);
    delete std::exchange(shown_, document);
    // Queued, because the size changes in the middle of a layout.
    connect(document->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &MarkdownView::adjustHeight, Qt::QueuedConnection);
    fitPictures();
    adjustHeight();
    verticalScrollBar()->setValue(scrolled);
}

void MarkdownView::fitHeight(int most) {
    mostHeight_ = most;
    setFocusPolicy(Qt::ClickFocus);
    adjustHeight();
}

void MarkdownView::adjustHeight() {
    if (mostHeight_ > 0)
        setFixedHeight(std::min(qCeil(document()->size().height()) + 2 * frameWidth(), mostHeight_));
}

void MarkdownView::scrollToLastPart() {
    QTimer::singleShot(0, this, [this] {
        const QRectF top = document()->documentLayout()->blockBoundingRect(document()->findBlock(lastPart_));
        verticalScrollBar()->setValue(qFloor(top.top()) - margin_);
    });
}

void MarkdownView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

void MarkdownView::fitPictures() {
    constexpr int scrollBarRoom = 16;
    forEachStretch(*document(), isPicture, [&](QTextCursor& cursor, QTextCharFormat& format) {
        QTextImageFormat picture = format.toImageFormat();
        const auto image = document()->resource(QTextDocument::ImageResource, QUrl(picture.name())).value<QImage>();
        picture.setWidth(std::clamp(width() - 2 * margin_ - scrollBarRoom, 1, std::max(image.width(), 1)));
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
