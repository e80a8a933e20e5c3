#pragma once

#include "ui/editor/call_tips.h"
#include "ui/editor/live_check.h"

namespace duel {

struct WindowServices;

/// The Java help of one editor, which owns it: completion, call tips, checks and going to a method.
/// A read-only editor gets only going to a method.
class CodeAssist : public QObject {
    Q_OBJECT

public:
    /// The editor must be inside `withFindBar`, where a status line is added.
    CodeAssist(CodeEditor& editor, WindowServices& services, const EditorContext& editing);

    /// For the same kind of writing.
    void setContext(const EditorContext& editing);
    /// The editor whose methods are listed, in place of this one's.
    void listMethodsOf(CodeEditor* editor) { listed_ = editor; }
    /// Null for a read-only editor.
    LiveCheck* check() { return check_ ? &*check_ : nullptr; }

signals:
    /// The writer wants to see a declaration that is not in this editor, but in the class or a helper.
    void declarationFound(const QString& source, duel::Range name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeKey(QKeyEvent& key);
    bool takePointer(QEvent& event);
    void dismissAll();
    void goToDeclaration(int offset);

    AidContext context_;
    std::optional<Completion> completion_;
    std::optional<CallTips> tips_;
    std::optional<LiveCheck> check_;
    std::vector<EditorAid*> aids_; ///< In the order in which they get keys.
    Job finding_;
    QPointer<CodeEditor> listed_;
};

/// Shows a source in a sheet, with a name selected.
void showDeclaration(QWidget* page, const QString& source, Range name);

} // namespace duel
