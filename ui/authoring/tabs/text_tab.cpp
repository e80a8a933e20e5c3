#include "ui/authoring/tabs/text_tab.h"

#include "engine/base/files.h"
#include "engine/base/markdown.h"
#include "engine/base/tr.h"
#include "engine/packs/format/layout.h"
#include "ui/board/task_view.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"

#include <QFileInfo>
#include <QTextBlock>

namespace duel {
namespace {

/// A title that is cleared stays as it was until a new one is typed.
QLineEdit* makeTitleField(const QString& title, const std::function<void(const QString&)>& retitle) {
    QLineEdit* field = named("title", makeField(Tr::tr("Title"), title));
    QObject::connect(field, &QLineEdit::textChanged, field, [retitle](const QString& text) {
        if (!text.trimmed().isEmpty())
            retitle(text.simplified());
    });
    return field;
}

QWidget* besidePreview(QLayout* fields, QWidget* editor, QLayout* tools, MarkdownView* preview) {
    fields->setContentsMargins(10, 6, 10, 0);
    auto* writing = new Card(Tr::tr("Text, in Markdown"), makeBox(makeColumn({fields, {editor, 1}})));
    if (tools)
        writing->addFooter(tools);
    return makeSplitter(Qt::Horizontal, {{writing, 54}, {new Card(Tr::tr("What students read"), preview), 46}},
                        "author-texts");
}

QByteArray readPicture(const QString& path) {
    if (QFileInfo(path).size() > layout::maxImageBytes)
        throw InputError(
            Tr::tr("%1 is too large: a picture may have at most %L2 bytes.").arg(path).arg(layout::maxImageBytes));
    return contentsOfFile(path);
}

} // namespace

TextEditor::TextEditor(const QString& accessibleName, const QString& text) : QPlainTextEdit(text) {
    setObjectName("text-editor");
    setAccessibleName(accessibleName);
    followLook(this, [this] { setFont(codeFont()); });
    setTabChangesFocus(true);
    document()->setDocumentMargin(6);
}

QString TextEditor::text() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
}

void TextEditor::reveal(int line) {
    QTextCursor cursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1));
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    setFocus();
}

TextTab::TextTab(const AuthoringContext& authoring, const Exercise& exercise)
    : ExerciseTab(authoring, exercise), tabs_(makeRow({{}})), editor_(new TextEditor(Tr::tr("Text"))),
      preview_(named("preview", new MarkdownView(Tr::tr("Preview")))),
      removeHint_(makeButton(Tr::tr("Remove this hint"), Look::Quiet, "bin")), reading_(authoring.services.disk) {
    QLineEdit* title = makeTitleField(
        exercise.title, [this](const QString& text) { edit([&](Exercise& each) { each.title = text; }); });
    QPushButton* addHint = onClick(named("add-hint", makeButton(Tr::tr("Add a hint"), Look::Plain, "plus")), [this] {
        edit([](Exercise& each) { each.hints << QString(); });
        listTexts(static_cast<int>(this->exercise().hints.size()));
        editor_->setFocus();
    });
    QPushButton* picture = onClick(named("add-picture", makeButton(Tr::tr("Picture…"), Look::Plain, "plus")), [this] {
        chooseFile(this, Tr::tr("Choose a picture"), Tr::tr("Pictures (*.png *.jpg *.jpeg *.gif)"),
                   [this](const QString& path) { addPicture(path); });
    });
    onClick(removeHint_, [this] {
        const int hint = texts_->current();
        remove(Tr::tr("Hint %1 was removed.").arg(hint), [hint](Exercise& each) { each.hints.removeAt(hint - 1); });
    });
    setLayout(makeColumn({besidePreview(makeColumn({labelled(title), tabs_}), editor_,
                                        makeRow({addHint, picture, {}, removeHint_}), preview_)}));
    setFocusProxy(editor_);

    connect(editor_, &QPlainTextEdit::textChanged, this, [this] {
        edit([index = texts_->current(), text = editor_->text()](Exercise& each) {
            (index == 0 ? each.task : index > each.hints.size() ? each.explanation : each.hints[index - 1]) = text;
        });
        pause_.start();
    });
    listTexts(0);
}

void TextTab::listTexts(int current) {
    constexpr int mostInWords = 3;
    QStringList captions{Tr::tr("Task")};
    const qsizetype hints = exercise().hints.size();
    for (int hint = 1; hint <= hints; ++hint)
        captions << (hints > mostInWords && hint > 1 ? QString::number(hint) : Tr::tr("Hint %1").arg(hint));
    delete texts_;
    texts_ = new ChipBar(captions << Tr::tr("Explanation"));
    tabs_->insertWidget(0, texts_);
    texts_->chip(current)->setChecked(true);
    connect(texts_, &ChipBar::chosen, this, &TextTab::showText);
    showText();
    showPreview();
}

void TextTab::showText() {
    const Exercise& now = exercise();
    const int index = texts_->current();
    const bool isHint = index > 0 && index <= now.hints.size();
    const QSignalBlocker quiet(editor_);
    editor_->setPlainText(index == 0 ? now.task : now.hints.value(index - 1, now.explanation));
    editor_->setPlaceholderText(index == 0 ? Tr::tr("What is the student to do?")
                                : isHint   ? Tr::tr("Students ask for hints one at a time.")
                                           : Tr::tr("Shown at the end: what was there to learn?"));
    removeHint_->setVisible(isHint);
}

void TextTab::showPreview() {
    const Exercise& now = exercise();
    preview_->display(partsOf({now.task, now.hints, 0, now.explanation}), now.images);
}

void TextTab::addPicture(const QString& path) {
    const auto add = [this, file = QFileInfo(path)](const QByteArray& bytes) {
        QStringList taken;
        for (const auto& image : exercise().images)
            taken << image.first.section('/', -1);
        const QString name = "images/" + nameFrom(file.completeBaseName(), taken, '.' + file.suffix().toLower());
        edit([&](Exercise& each) { each.images[name] = bytes; });
        editor_->insertPlainText(QString("![%1](%2)").arg(QFileInfo(name).completeBaseName(), name));
    };
    reading_.start([path] { return readPicture(path); }, add, reportIn(authoring().notice));
}

void TextTab::reveal(const PackPlace& place) {
    if (place.file == layout::explanationOf(exercise()))
        texts_->chip(static_cast<int>(exercise().hints.size()) + 1)->setChecked(true);
    if (place.line > 0)
        editor_->reveal(place.line);
}

QWidget* makeAboutEditor(const AuthoringContext& authoring, int chapter) {
    const Pack& pack = authoring.document.pack();
    const auto edit = [authoring, chapter](QString Pack::*ofPack, QString Chapter::*ofChapter, const QString& text) {
        authoring.document.edit(
            [&](Pack& each) { (chapter < 0 ? each.*ofPack : each.chapters.at(chapter).*ofChapter) = text; });
    };
    QLineEdit* title = makeTitleField(chapter < 0 ? pack.title : pack.chapters.at(chapter).title,
                                      [edit](const QString& text) { edit(&Pack::title, &Chapter::title, text); });
    QBoxLayout* fields = makeColumn({labelled(title)});
    if (chapter < 0) {
        fields->addLayout(labelled(
            named("name", makeNameField(authoring, Tr::tr("Name"), pack.name, {}, {}, [authoring](const QString& name) {
                      authoring.document.reshape([name](Pack& each) { each.name = name; });
                  }))));
        fields->addWidget(makeParagraph(
            Tr::tr("Students' progress is kept under the name: leave it once you have handed the pack out."),
            Type::Caption));
    }
    auto* editor =
        new TextEditor(Tr::tr("Description"), chapter < 0 ? pack.description : pack.chapters.at(chapter).description);
    editor->setPlaceholderText(Tr::tr("A sentence or two that students see above the exercises."));
    auto* preview = named("preview", new MarkdownView(Tr::tr("Preview")));
    const auto show = [=] { preview->display({"### " + asMarkdown(title->text()), editor->text()}); };
    QObject::connect(title, &QLineEdit::textChanged, preview, show);
    QObject::connect(editor, &QPlainTextEdit::textChanged, preview, [=] {
        edit(&Pack::description, &Chapter::description, editor->text());
        show();
    });
    show();
    QWidget* about = besidePreview(fields, editor, nullptr, preview);
    about->setFocusProxy(title);
    return about;
}

QLineEdit* makeNameField(const AuthoringContext& authoring, const QString& accessibleName, const QString& name,
                         const QString& suffix, const QStringList& taken,
                         const std::function<void(const QString&)>& rename) {
    QLineEdit* field = makeField(accessibleName, name);
    QObject::connect(field, &QLineEdit::editingFinished, field, [=] {
        if (!field->isModified())
            return;
        const QString typed = field->text().trimmed().normalized(QString::NormalizationForm_C);
        const QString wanted = typed.endsWith(suffix) ? typed : typed + suffix;
        field->setText(name);
        if (wanted == name)
            return;
        if (!isValidName(wanted) || isSystemFile(wanted))
            authoring.notice.say(
                Tone::Bad,
                Tr::tr("\"%1\" will not do as a name. Use at most 80 letters, digits and hyphens.").arg(typed));
        else if (taken.contains(wanted, Qt::CaseInsensitive))
            authoring.notice.say(Tone::Bad, Tr::tr("The name \"%1\" is taken.").arg(wanted));
        else
            rename(wanted);
    });
    return field;
}

} // namespace duel
