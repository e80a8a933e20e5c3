#include "engine/judge/subject_loader.h"

#include "engine/java/source_files.h"
#include "engine/judge/compiled_subject.h"

#include <QFileInfo>

namespace duel {

Subject loadSubject(const QString& path, Worker& worker, const std::stop_token& stop) {
    Subject subject{.name = QFileInfo(path).completeBaseName(), .source = readSource(path)};
    subject.helpers = helpersOf(path, subject.source);
    subject.java = worker.javaLevel(stop);
    try {
        return CompiledSubject(subject, worker, stop).subject();
    } catch (const InputError& error) {
        throw InputError(path + ": " + error.message());
    }
}

} // namespace duel
