#include "ui/editor/code_assist.h"

#include "engine/base/tr.h"
#include "ui/editor/editor_text.h"
#include "ui/editor/find_bar.h"
#include "ui/editor/method_picker.h"
#include "ui/editor/status_line.h"
#include "ui/services/services.h"
#include "ui/widgets/sheet.h"
#include "ui/widgets/widgets.h"

#include <QKeyEvent>
#include <QToolTip>

namespace duel {

CodeAssist::CodeAssist(CodeEditor& editor, WindowServices& services, const EditorContext& editing)
    : QObject(&editor), context_{editor, services.typing,
                                 std::make_shared<Assistant>(services.worker, services.typing.stopToken()), editing},
      finding_(services.typing), listed_(&editor) {
    editor.installEventFilter(this);
    editor.viewport()->installEventFilter(this);
    connect(&editor, &CodeEditor::textChanged, this, [this] { finding_.drop(); });
    if (editor.isReadOnly())
        return;
    auto* status = new StatusLine;
    editor.parentWidget()->layout()->addWidget(status);
    completion_.emplace(context_);
    aids_ = {&*completion_, &check_.emplace(context_, *completion_, *status), &tips_.emplace(context_)};
    connect(&*completion_, &Completion::accepted, this, [this] { tips_->begin(); });
    check_->schedule();
}

void CodeAssist::setContext(const EditorContext& editing) {
    context_.editing = editing;
    if (check_)
        check_->schedule();
}

bool CodeAssist::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched != parent())
        return takePointer(*event);
    if (type == QEvent::KeyPress || type == QEvent::ShortcutOverride)
        return takeKey(static_cast<QKeyEvent&>(*event));
    // A message that arrives below the editor changes its height, but moves none of its text.
    const bool rewraps =
        type == QEvent::Resize && static_cast<QResizeEvent*>(event)->oldSize().width() != context_.editor.width();
    if (type == QEvent::FocusOut || type == QEvent::Hide || rewraps)
        dismissAll();
    else if (type == QEvent::Show && check_)
        check_->schedule();
    return false;
}

bool CodeAssist::takeKey(QKeyEvent& key) {
    const bool isPress = key.type() == QEvent::KeyPress;
    const auto open = std::ranges::find_if(aids_, &EditorAid::isOpen);
    if (key.key() == Qt::Key_Escape && open != aids_.end()) {
        key.accept();
        if (isPress)
            (*open)->dismiss();
        return true;
    }
    if (!isPress)
        return false;
    if (key.key() == Qt::Key_F12)
        goToDeclaration(caretOf(context_.editor));
    else if (key.keyCombination() == (Qt::CTRL | Qt::SHIFT | Qt::Key_O) && listed_)
        pickMethod(*listed_);
    else
        return std::ranges::any_of(aids_, [&](EditorAid* aid) { return aid->takeKey(key); });
    return true;
}

bool CodeAssist::takePointer(QEvent& event) {
    CodeEditor& editor = context_.editor;
    if (event.type() == QEvent::ToolTip && check_) {
        const auto& help = static_cast<QHelpEvent&>(event);
        const std::optional<int> offset = offsetAt(editor, help.pos());
        const QString message = offset ? check_->messageAt(*offset) : QString();
        if (!message.isEmpty())
            QToolTip::showText(help.globalPos(), htmlOf(message), editor.viewport(),
                               placeOf(editor, *offset).adjusted(-24, 0, 32, 0));
        return !message.isEmpty();
    }
    if (event.type() == QEvent::Wheel || event.type() == QEvent::MouseButtonPress)
        dismissAll();
    if (event.type() != QEvent::MouseButtonPress)
        return false;
    const auto& click = static_cast<QMouseEvent&>(event);
    const std::optional<int> offset = offsetAt(editor, click.pos());
    if (click.button() != Qt::LeftButton || click.modifiers() != Qt::ControlModifier || !offset)
        return false;
    goToDeclaration(*offset);
    return true;
}

void CodeAssist::dismissAll() {
    for (EditorAid* aid : aids_)
        aid->dismiss();
}

void CodeAssist::goToDeclaration(int offset) {
    dismissAll();
    const QString text = context_.editor.text();
    const std::optional<WordSite> site = wordSiteAt(text, offset);
    if (!site || site->word.length() == 0)
        return;
    const auto find = [assistant = context_.assistant, editing = context_.editing, text, site](const std::stop_token&) {
        return assistant->declaration(editing, text, site->word);
    };
    const auto found = [this, site,
                        sources = context_.editing.sourcesWith(text)](const std::optional<DeclarationSite>& place) {
        CodeEditor& editor = context_.editor;
        if (!place)
            QToolTip::showText(editor.viewport()->mapToGlobal(placeOf(editor, site->word.start).bottomLeft()),
                               Tr::tr("This name is not declared here, in the class or in a helper."), &editor);
        else if (place->source == 0)
            pointAt(editor, place->name);
        else
            emit declarationFound(sources.at(place->source), place->name);
    };
    finding_.start(find, found, [](const Failure&) {});
}

void showDeclaration(QWidget* page, const QString& source, Range name) {
    constexpr int width = 860;
    auto* editor = new CodeEditor(Tr::tr("Declaration"), CodeEditor::Access::Read);
    editor->load(source);
    new Sheet(page, Tr::tr("Declaration of %1").arg(source.mid(name.start, name.length())), withFindBar(editor), width);
    pointAt(*editor, name);
}

} // namespace duel
