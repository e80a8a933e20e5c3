#include "ui/authoring/pages/file_page.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/packs/format/layout.h"

#include <QDir>

namespace duel {
namespace {

/// Empty for a file that is missing from a folder of the pack, so that it can be written.
DecodedText readForEditing(const QString& folder, const QString& file) {
    const QString path = QDir(folder).canonicalPath() + '/' + file;
    const QFileInfo info(path);
    // A path that is its own canonical form has no link and no step upwards.
    const bool plain = info.absoluteDir().canonicalPath() + '/' + info.fileName() == path && !info.isSymLink();
    if (plain && !info.exists())
        return {};
    if (plain && info.isFile() && info.size() <= layout::maxTextBytes)
        if (DecodedText decoded = decodeText(contentsOfFile(path)); decoded.problem.isEmpty())
            return decoded;
    throw InputError(
        Tr::tr("This cannot be mended here, since %1 is no text file within the pack. Use your file manager or editor.")
            .arg(path));
}

} // namespace

FilePage::FilePage(WindowServices& services, const QString& folder, const PackProblem& problem)
    : path_(folder + '/' + problem.file), editor_(new TextEditor(Tr::tr("File"))),
      notice_(new Notice(Tr::tr("Problem"))), working_(services.disk) {
    auto* bar = new PageBar(this, Tr::tr("Back to the pack"), problem.file);
    bar->addButton("save", Tr::tr("Save and go back"), "done", Qt::CTRL | Qt::Key_Return, Look::Defend,
                   [this] { emit backRequested(); });
    setBody(bar, {notice_, {new Card(problem.file, editor_), 1}});
    setFocusProxy(editor_);
    editor_->setReadOnly(true);
    notice_->say(Tone::Bad, describe(problem));
    working_.start([folder, problem] { return readForEditing(folder, problem.file); },
                   [this, problem](const DecodedText& decoded) {
                       crlf_ = decoded.format.hasCrlf;
                       editor_->setPlainText(decoded.text);
                       editor_->setReadOnly(false);
                       editor_->reveal(problem.line);
                   },
                   [this, problem](const Failure& failure) {
                       notice_->say(Tone::Bad, describe(problem) + '\n' + failure.message);
                   });
}

void FilePage::leave(const std::function<void()>& next) {
    if (!editor_->document()->isModified()) {
        next();
        return;
    }
    const auto write = [path = path_, bytes = encodeText(editor_->text(), {.hasCrlf = crlf_})] {
        replaceFile(path, bytes);
    };
    working_.start(write, next, [this, next](const Failure& failure) {
        notice_->say(Tone::Bad, failure.message);
        notice_->offer(Tr::tr("Try again"), [this, next] { leave(next); });
        notice_->offer(Tr::tr("Leave without saving"), next);
    });
}

} // namespace duel
