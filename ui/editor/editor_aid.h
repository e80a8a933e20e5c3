#pragma once

#include "engine/assist/assistant.h"
#include "ui/editor/code_editor.h"
#include "ui/jobs/job.h"

namespace duel {

/// What the kinds of help for one editor share.
struct AidContext {
    CodeEditor& editor;
    JobQueue& queue;
    std::shared_ptr<Assistant> assistant; ///< Only jobs on the queue use it.
    EditorContext editing;
};

/// One kind of help. It sees the editor's keys before the editor does.
class EditorAid : public QObject {
public:
    /// Whether it shows something that Escape would close.
    virtual bool isOpen() const = 0;
    /// Hides what it shows, and drops any pending answer.
    virtual void dismiss() = 0;
    /// Returns whether it handled the key.
    virtual bool takeKey(const QKeyEvent& key) = 0;

protected:
    explicit EditorAid(const AidContext& context) : context_(context), job_(context.queue) {}

    CodeEditor& editor() const { return context_.editor; }
    const EditorContext& editing() const { return context_.editing; }
    Job& job() { return job_; }

    /// Sends the assistant a request about the current text. It replaces any pending request.
    template <typename Question, typename OnAnswer>
    void ask(
        Question question, OnAnswer answered, const Job::OnFailure& failed = [](const Failure&) {}) {
        job_.start([question, assistant = context_.assistant, editing = context_.editing,
                    text = editor().text()](const std::stop_token&) { return question(*assistant, editing, text); },
                   answered, failed);
    }

private:
    const AidContext& context_;
    Job job_;
};

} // namespace duel
