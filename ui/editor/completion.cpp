#include "ui/editor/completion.h"

#include "ui/editor/editor_text.h"

#include <QKeyEvent>

namespace duel {

Completion::Completion(const AidContext& context) : EditorAid(context) {
    connect(&editor(), &CodeEditor::typed, this, &Completion::typed);
    // Queued, because the caret moves after the text has changed.
    connect(&editor(), &CodeEditor::textChanged, this, &Completion::follow, Qt::QueuedConnection);
    connect(&editor(), &CodeEditor::cursorPositionChanged, this, &Completion::follow, Qt::QueuedConnection);
}

void Completion::dismiss() {
    job().drop();
    list_.hide();
    site_.reset();
    listedFor_.reset();
    all_.clear();
}

void Completion::typed(QChar character) {
    if (importsOnly_)
        dismiss();
    follow();
    const bool followsNew = character == ' ' && editor().text().first(caretOf(editor())).endsWith("new ");
    if (!site_ && (character.isLetter() || QStringView(u".:@").contains(character) || followsNew))
        begin(false);
}

void Completion::begin(bool askedFor) {
    dismiss();
    const QString text = editor().text();
    const std::optional<WordSite> site = wordSiteAt(text, caretOf(editor()));
    if (!site || editor().isReadOnly() || !(askedFor || site->opensList(caretOf(editor()))))
        return;
    site_ = site;
    before_ = text.first(site->word.start);
    askedFor_ = askedFor || site->isPrompted();
    importsOnly_ = false;
    ask([site](Assistant& assistant, const EditorContext& editing,
               const QString& now) { return assistant.suggest(editing, now, *site); },
        [this](const Suggestions& all) {
            all_ = all;
            listedFor_.reset();
            follow();
        });
}

void Completion::offerImports(Range word, const Suggestions& imports) {
    dismiss();
    applySplice(editor(), {{}, word.end});
    site_ = WordSite{word};
    before_ = editor().text().first(word.start);
    all_ = imports;
    importsOnly_ = true;
    follow();
}

std::optional<QString> Completion::typedSoFar() const {
    const QString text = editor().text();
    const int caret = caretOf(editor());
    if (!site_ || caret < before_.size() || !text.startsWith(before_) || editor().hasSelectedText() ||
        editor().isReadOnly())
        return std::nullopt;
    const QString word = text.first(caret).sliced(before_.size());
    const bool isWord =
        std::ranges::all_of(word, [](QChar each) { return each.isLetterOrNumber() || each == '_' || each == '$'; });
    return isWord && (askedFor_ || !word.isEmpty()) ? std::optional(word) : std::nullopt;
}

void Completion::follow() {
    if (!site_)
        return;
    const std::optional<QString> word = typedSoFar();
    if (!word)
        return dismiss();
    if (word == std::exchange(listedFor_, word))
        return;
    Suggestions rows = matching(all_, *word);
    if (rows.empty())
        return list_.hide();
    SuggestionView& list = list_.over(editor());
    if (!std::exchange(listensToClicks_, true))
        connect(&list, &QListView::clicked, this, [this] { accept(false); });
    list.setRows(std::move(rows), fontOf(editor()));
    showBeside(list, editor(), site_->word.start, Beside::Below, list.nameIndent());
}

bool Completion::takeKey(const QKeyEvent& key) {
    if (key.keyCombination() == (Qt::CTRL | Qt::Key_Space)) {
        begin(true);
        return true;
    }
    follow();
    if (!isOpen())
        return false;
    const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if ((!isEnter && key.key() != Qt::Key_Tab) || (key.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier)
        return list_->moveSelection(key);
    // After a word that is whole already, Enter begins a new line as it always does.
    const Suggestion& chosen = *list_->chosen();
    if (isEnter && chosen.name == listedFor_ && chosen.qualified.isEmpty() && chosen.parameters.isEmpty() &&
        site_->wanted != Wanted::Constructed) {
        dismiss();
        return false;
    }
    accept(!isEnter);
    return true;
}

void Completion::accept(bool replacesWord) {
    follow();
    if (!isOpen())
        return;
    const QString text = editor().text();
    const int caret = caretOf(editor());
    const Suggestion chosen = *list_->chosen();
    WordSite site = *site_;
    const std::optional<WordSite> whole = replacesWord ? wordSiteAt(text, caret) : std::nullopt;
    site.word.end = whole ? whole->word.end : caret;
    dismiss();
    if (importsOnly_)
        applyEdits(editor(), {importing(editing(), text, site.word, chosen)});
    else
        applySplice(editor(), accepting(editing(), text, site, chosen));
    emit accepted();
}

} // namespace duel
