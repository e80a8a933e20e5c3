#include "ui/editor/method_picker.h"

#include "engine/assist/method_list.h"
#include "engine/base/tr.h"
#include "ui/editor/code_editor.h"
#include "ui/editor/editor_text.h"
#include "ui/editor/overlays.h"
#include "ui/widgets/fields.h"

#include <QApplication>
#include <QKeyEvent>

namespace duel {
namespace {

class MethodPicker : public QFrame {
public:
    explicit MethodPicker(CodeEditor& editor)
        : QFrame(editor.window()), editor_(&editor), origin_(qobject_cast<CodeEditor*>(QApplication::focusWidget())),
          field_(named("method-name", makeField(Tr::tr("Method name"), {}, Tr::tr("Go to a method")))),
          list_(new SuggestionView(this)), noMatch_(makeLabel(Tr::tr("No match"), Type::Caption)) {
        const QString text = editor.text();
        const LineMap lines(text);
        methods_ = listMethods(text);
        for (int index = 0; const ListedMethod& method : methods_)
            rows_.push_back({.sort = Suggestion::Sort::Method,
                             .name = method.name,
                             .parameters = method.parameters,
                             .detail = method.owner + ':' + QString::number(lines.lineAt(method.range.start)),
                             .rank = index++});
        setObjectName("picker");
        setStyleSheet(QString("#picker { background: %1; border: 1px solid %2; border-radius: 8px }")
                          .arg(theme().raised.name(), theme().outline.name()));
        list_->setAccessibleName(Tr::tr("Methods"));
        setLayout(makeColumn({field_, list_, noMatch_}, 6, {6, 6, 6, 6}));
        layout()->setSizeConstraint(QLayout::SetFixedSize);
        narrow();

        connect(field_, &QLineEdit::textChanged, this, [this] { narrow(); });
        connect(field_, &QLineEdit::returnPressed, this, [this] { choose(); });
        connect(list_, &QListView::clicked, this, [this] { choose(); });
        connect(&editor, &QObject::destroyed, this, [this] { hideAndDelete(this); });
        connect(&editor, &CodeEditor::textChanged, this, [this] { finish(); });
        field_->installEventFilter(this);
        adjustSize();
        const QPoint top = editor.mapTo(parentWidget(), QPoint((editor.width() - width()) / 2, 4));
        move(std::max(0, std::min(top.x(), parentWidget()->width() - width())),
             std::max(0, std::min(top.y(), parentWidget()->height() - height())));
        show();
        raise();
        field_->setFocus();
    }

private:
    void narrow() {
        Suggestions rows = matching(rows_, field_->text().trimmed());
        const bool any = !rows.empty();
        list_->setRows(std::move(rows), fontOf(*editor_));
        // It keeps the width of the whole list.
        field_->setMinimumWidth(std::max(field_->minimumWidth(), list_->width()));
        list_->setFixedWidth(field_->minimumWidth());
        list_->setVisible(any);
        noMatch_->setVisible(!any);
    }

    void choose() {
        const Suggestion* chosen = list_->chosen();
        if (!chosen)
            return;
        finish();
        pointAt(*editor_, methods_.at(chosen->rank).range);
    }

    void finish() {
        if (field_->hasFocus())
            (origin_ ? origin_ : editor_)->setFocus();
        hideAndDelete(this);
    }

    bool eventFilter(QObject* /*field*/, QEvent* event) override {
        if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
            hideAndDelete(this);
        if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
            return false;
        const auto& key = static_cast<QKeyEvent&>(*event);
        if (key.key() != Qt::Key_Escape)
            return event->type() == QEvent::KeyPress && list_->moveSelection(key);
        event->accept();
        if (event->type() == QEvent::KeyPress)
            finish();
        return true;
    }

    QPointer<CodeEditor> editor_;
    QPointer<CodeEditor> origin_; ///< Where the writer goes on afterwards.
    QLineEdit* field_;
    SuggestionView* list_;
    QLabel* noMatch_;
    std::vector<ListedMethod> methods_;
    Suggestions rows_; ///< The rank is the index of the method.
};

} // namespace

void pickMethod(CodeEditor& editor) {
    new MethodPicker(editor);
}

} // namespace duel
