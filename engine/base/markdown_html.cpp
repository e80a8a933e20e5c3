#include "engine/base/markdown_html.h"

#include "engine/base/tr.h"

#include <QUrl>

#include <md4c.h>

namespace duel {
namespace {

constexpr qsizetype deepestNesting = 24;
constexpr unsigned mostColumns = 40;
/// The limit on text without an empty line. The parser's time can grow with the square of that length.
constexpr qsizetype longestBlock = 64'000;

// Costs are in characters of plain text.
constexpr qsizetype elementCost = 24;
constexpr qsizetype cellCost = 60;
constexpr qsizetype usualChunk = 8'000;
constexpr qsizetype largestChunk = 16'000;

/// Collects HTML. A chunk ends between blocks if it can; otherwise what is open is closed, and opened again in the
/// next.
class ChunkWriter {
public:
    void open(const QString& name, const QString& attributes = {}) {
        const bool isCell = name == "td" || name == "th";
        if (cost_ > (open_.isEmpty() ? usualChunk : largestChunk) && !isCell)
            cut();
        open_.push_back({name, '<' + name + attributes + '>'});
        add(open_.back().tag, isCell ? cellCost : elementCost);
    }

    void close() { html_ += "</" + open_.takeLast().name + '>'; }

    void add(const QString& html, qsizetype cost) {
        html_ += html;
        cost_ += cost;
        total_ += cost;
    }

    void addText(QStringView text) {
        constexpr qsizetype step = 500;
        while (!text.isEmpty()) {
            if (cost_ > largestChunk + usualChunk)
                cut();
            qsizetype length = text.size();
            if (length > step) {
                const qsizetype gap = text.first(step).lastIndexOf(' ');
                length = gap >= 0 ? gap + 1 : text[step].isLowSurrogate() ? step + 1 : step;
            }
            // Each line of code is a block of its own.
            add(text.first(length).toString().toHtmlEscaped(), length + elementCost * text.first(length).count('\n'));
            text = text.sliced(length);
        }
    }

    qsizetype depth() const { return open_.size(); }
    qsizetype total() const { return total_; }
    QStringList chunks() const { return chunks_ + QStringList{html_}; }

private:
    struct Element {
        QString name;
        QString tag;
    };

    void cut() {
        std::for_each(open_.crbegin(), open_.crend(), [this](const Element& each) { html_ += "</" + each.name + '>'; });
        chunks_ << std::exchange(html_, {});
        cost_ = 0;
        for (const Element& element : std::as_const(open_))
            html_ += element.tag;
    }

    QStringList chunks_;
    QString html_;
    QList<Element> open_;
    qsizetype cost_ = 0;
    qsizetype total_ = 0;
};

QString textOf(const MD_ATTRIBUTE& attribute) {
    return QString::fromUtf8(attribute.text, attribute.size).replace("&amp;", "&");
}

/// Turns the parser's events into HTML. Each handler returns its `verdict`.
class HtmlRenderer {
public:
    HtmlRenderer(const PictureSource& pictures, std::stop_token stop) : pictures_(pictures), stop_(std::move(stop)) {}

    std::optional<QStringList> render(const QByteArray& markdown) {
        // Short rows of a table are filled up, so a small text can ask for millions of cells.
        mostCost_ = 50'000 + 30 * markdown.size();
        static constexpr auto self = [](void* data) { return static_cast<HtmlRenderer*>(data); };
        MD_PARSER parser{};
        parser.flags = MD_DIALECT_GITHUB | MD_FLAG_NOHTML;
        parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* data) -> int {
            return self(data)->enter(type, detail);
        };
        parser.leave_block = [](MD_BLOCKTYPE type, void*, void* data) -> int { return self(data)->leave(type); };
        parser.enter_span = [](MD_SPANTYPE type, void* detail, void* data) -> int {
            return self(data)->enter(type, detail);
        };
        parser.leave_span = [](MD_SPANTYPE type, void*, void* data) -> int { return self(data)->leave(type); };
        parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* data) -> int {
            return self(data)->write(type, QString::fromUtf8(text, size));
        };
        md_parse(markdown.constData(), markdown.size(), &parser, this);
        return givenUp_ ? std::nullopt : std::optional(out_.chunks());
    }

private:
    /// 0 to go on, and negative to give up.
    int verdict() {
        givenUp_ = givenUp_ || out_.depth() > deepestNesting || out_.total() > mostCost_ || stop_.stop_requested();
        return givenUp_ ? -1 : 0;
    }

    static bool hasNoElement(MD_BLOCKTYPE type) {
        return type == MD_BLOCK_DOC || type == MD_BLOCK_HR || type == MD_BLOCK_THEAD || type == MD_BLOCK_TBODY;
    }

    int enter(MD_BLOCKTYPE type, const void* detail) {
        if (type == MD_BLOCK_HR)
            out_.add("<hr>", elementCost);
        if (hasNoElement(type))
            return verdict();
        if (type == MD_BLOCK_H) {
            out_.open(QString("h%1").arg(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level));
        } else if (type == MD_BLOCK_TABLE) {
            givenUp_ = givenUp_ || static_cast<const MD_BLOCK_TABLE_DETAIL*>(detail)->col_count > mostColumns;
            out_.open("table", " cellspacing=0 cellpadding=6");
        } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
            const QStringList alignments{"left", "left", "center", "right"};
            out_.open(type == MD_BLOCK_TH ? "th" : "td",
                      " align=" + alignments.at(static_cast<const MD_BLOCK_TD_DETAIL*>(detail)->align));
            inCell_ = true;
        } else {
            static const std::map<MD_BLOCKTYPE, const char*> names{
                {MD_BLOCK_QUOTE, "blockquote"}, {MD_BLOCK_UL, "ul"}, {MD_BLOCK_OL, "ol"}, {MD_BLOCK_LI, "li"},
                {MD_BLOCK_CODE, "pre"},         {MD_BLOCK_TR, "tr"}};
            out_.open(names.contains(type) ? names.at(type) : "p");
        }
        if (const auto* item = static_cast<const MD_BLOCK_LI_DETAIL*>(detail); type == MD_BLOCK_LI && item->is_task)
            out_.addText(item->task_mark == ' ' ? u"☐ " : u"☑ ");
        return verdict();
    }

    int leave(MD_BLOCKTYPE type) {
        inCell_ = false;
        lineEnded_ = false;
        if (!hasNoElement(type))
            out_.close();
        return verdict();
    }

    int enter(MD_SPANTYPE type, const void* detail) {
        if (inPictures_ > 0) {
            inPictures_ += type == MD_SPAN_IMG ? 1 : 0;
        } else if (type == MD_SPAN_IMG) {
            ++inPictures_;
            picture_ = QUrl::fromPercentEncoding(textOf(static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src).toUtf8());
        } else if (type == MD_SPAN_A) {
            const QString address = textOf(static_cast<const MD_SPAN_A_DETAIL*>(detail)->href);
            const bool isWeb = QStringList{"http", "https"}.contains(QUrl(address).scheme());
            out_.open(isWeb ? "a" : "span", isWeb ? " href=\"" + address.toHtmlEscaped() + '"' : QString());
            out_.add({}, address.size() / 8); // Many links can refer to one long address.
        } else {
            out_.open(type == MD_SPAN_EM ? "i" : type == MD_SPAN_STRONG ? "b" : type == MD_SPAN_DEL ? "s" : "code");
        }
        return verdict();
    }

    int leave(MD_SPANTYPE type) {
        if (type == MD_SPAN_IMG && --inPictures_ == 0)
            writePicture(picture_, std::exchange(description_, {}));
        else if (type != MD_SPAN_IMG && inPictures_ == 0)
            out_.close();
        return verdict();
    }

    void writePicture(const QString& path, const QString& description) {
        const QString source = pictures_(path);
        out_.open("span", source.isEmpty() ? " class=missing" : "");
        if (source.isEmpty())
            out_.addText(Tr::tr("[picture not shown: %1]").arg(path));
        else
            out_.add("<img src=\"" + source + "\" alt=\"" + description.toHtmlEscaped() + "\">", 10 * elementCost);
        out_.close();
    }

    int write(MD_TEXTTYPE type, QString text) {
        if (inPictures_ > 0) {
            description_ += text;
            return verdict();
        }
        // The last line end of a block of code would show as an empty line.
        if (std::exchange(lineEnded_, type == MD_TEXT_CODE && text == "\n"))
            out_.addText(u"\n");
        if (type == MD_TEXT_BR)
            out_.add("<br>", elementCost);
        else if (type == MD_TEXT_ENTITY)
            out_.add(text, 1);
        else if (type == MD_TEXT_SOFTBR)
            out_.add(" ", 1);
        else if (type != MD_TEXT_NULLCHAR && !lineEnded_)
            out_.addText(inCell_ ? text.replace("\\|", "|") : text); // The parser keeps that backslash in code.
        return verdict();
    }

    const PictureSource& pictures_;
    std::stop_token stop_;
    ChunkWriter out_;
    qsizetype mostCost_ = 0;
    int inPictures_ = 0;
    QString picture_; ///< The path of the outermost one, whose text is its description.
    QString description_;
    bool inCell_ = false;
    bool lineEnded_ = false;
    bool givenUp_ = false;
};

bool hasOverlongBlock(const QString& markdown) {
    qsizetype length = 0;
    for (const QStringView line : markdown.tokenize(u'\n')) {
        length = line.trimmed().isEmpty() ? 0 : length + line.size() + 1;
        if (length > longestBlock)
            return true;
    }
    return false;
}

} // namespace

QStringList htmlChunksOf(const QString& markdown, const PictureSource& pictures, const std::stop_token& stop) {
    if (!hasOverlongBlock(markdown))
        if (const auto chunks = HtmlRenderer(pictures, stop).render(markdown.toUtf8()))
            return *chunks;
    ChunkWriter plain;
    plain.open("p", " class=missing");
    plain.addText(Tr::tr("This text is too intricate to be formatted, so it is shown as it was written."));
    plain.close();
    plain.open("p", " class=plain");
    plain.addText(markdown);
    plain.close();
    return plain.chunks();
}

} // namespace duel
