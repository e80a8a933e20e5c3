#include "engine/analysis/git_changes.h"

#include "engine/analysis/project_files.h"
#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/base/scratch_folder.h"
#include "engine/base/tr.h"
#include "engine/process/git_program.h"

#include <QRegularExpression>

namespace duel {
namespace {

/// Asks git for a diff. The project's repository may be a stranger's, and its settings can name programs for git to
/// start. So git only lists commits and files there, and compares in an empty repository that reads the same objects.
class GitComparison {
public:
    GitComparison(const QString& folder, QString revision, const std::stop_token& stop)
        : revision_(std::move(revision)), project_{.scratch = scratch_.path(), .folder = folder, .stop = stop} {
        if (!scratch_.isValid())
            throw EngineError(Tr::tr("No temporary folder could be made: %1").arg(scratch_.errorString()));
    }

    /// A patch without context lines, whose paths are from the folder.
    QString patch() const {
        const QString base = baseCommit();
        const GitProgram git = scratchRepository();
        output(git, {"update-index", "--add", "-z", "--stdin"}, filesOnDisk());
        // Git would take a source in UTF-16 for a binary file.
        return QString::fromUtf8(output(git, {"diff-index", "--cached", "--patch", "--unified=0", "--text",
                                              "--find-renames", "--ignore-space-at-eol", "--relative", "--no-prefix",
                                              "--diff-filter=d", "--output-indicator-new=>", base, "--"}));
    }

private:
    InputError failure(const QString& why) const {
        return InputError(Tr::tr("The changes since \"%1\" cannot be read from git: %2").arg(revision_, why));
    }

    QByteArray output(const GitProgram& git, const QStringList& arguments, const QByteArray& input = {}) const {
        const GitProgram::Result result = git.run(arguments, input);
        if (!result.succeeded)
            throw failure(result.errors);
        return result.output;
    }

    QString revParse(const QStringList& arguments) const {
        return QString::fromUtf8(output(project_, QStringList{"rev-parse"} + arguments).chopped(1));
    }

    /// Where the branch forked from the revision, or the revision itself if the two histories are unrelated.
    QString baseCommit() const {
        const QString named = revParse({"--verify", "--end-of-options", revision_ + "^{commit}"});
        const QString base = project_.run({"merge-base", "HEAD", named}).output.trimmed();
        // In a shallow clone, a commit without parents may hide a later common ancestor.
        if (base != named && revParse({"--is-shallow-repository"}) == "true" &&
            !output(project_, {"rev-list", "--max-parents=0", "HEAD..." + named, "--"}).isEmpty())
            throw failure(Tr::tr("this shallow clone lacks the commit at which the branch forked. Get it with "
                                 "\"git fetch --unshallow\"."));
        return base.isEmpty() ? named : base;
    }

    /// Tracked files, even if `.gitignore` matches them, and new files that it does not match.
    QByteArray filesOnDisk() const {
        QByteArray files;
        for (const QByteArray& name :
             output(project_, {"ls-files", "-z", "--cached", "--others", "--exclude-standard"}).split('\0'))
            if (const QFileInfo file(project_.folder + '/' + QFile::decodeName(name));
                file.isFile() && file.isReadable() && file.size() <= maxAnalysedFileBytes &&
                file.canonicalFilePath() == file.absoluteFilePath())
                files += name + '\0';
        return files;
    }

    GitProgram scratchRepository() const {
        const QString repository = scratch_.filePath("repository");
        output({scratch_.path()},
               {"init", "--bare", "--template=", "--object-format=" + revParse({"--show-object-format"}), repository});
        replaceFile(repository + "/objects/info/alternates",
                    QFile::encodeName(revParse({"--path-format=absolute", "--git-path", "objects"})));
        GitProgram git = project_;
        git.options = QStringList{"--git-dir=" + repository, "--work-tree=" + revParse({"--show-toplevel"})};
        // A download would otherwise run git in the project's repository, to list its references.
        git.settings = {{"core.alternateRefsCommand", "true"},
                        {"core.quotePath", "false"},
                        {"core.safecrlf", "false"},
                        {"core.compression", "0"}};
        // A partial clone lacks old versions of files, which git downloads from these remotes.
        git.mayDownload = true;
        for (const QString& setting :
             QString::fromUtf8(project_.run({"config", "-z", "--get-regexp", R"(^remote\..*\.(url|promisor)$)"}).output)
                 .split(QChar(), Qt::SkipEmptyParts))
            git.settings.emplace(setting.section('\n', 0, 0), setting.section('\n', 1));
        return git;
    }

    QString revision_;
    ScratchFolder scratch_;
    GitProgram project_;
};

/// Git ends a path that has spaces with a tab, and quotes one with special characters as C does.
QString pathInPatch(const QString& written) {
    const QString path = written.section('\t', 0, 0);
    if (!path.startsWith('"'))
        return path;
    QString unquoted;
    for (qsizetype i = 1; i < path.size() - 1; ++i) {
        const bool escaped = path[i] == '\\';
        const QChar c = path[escaped ? ++i : i];
        unquoted += escaped && c == 't' ? QChar('\t') : escaped && c == 'n' ? QChar('\n') : c;
    }
    return unquoted;
}

} // namespace

GitChanges::GitChanges(const QString& folder, const QString& revision, const std::stop_token& stop) {
    static const QRegularExpression hunk(R"(^@@ -\S+ \+(\d+)(?:,(\d+))? @@)");
    QString path;
    for (const QString& line : GitComparison(QDir(folder).canonicalPath(), revision, stop).patch().split('\n')) {
        if (line.startsWith("+++ "))
            path = pathInPatch(line.sliced(4));
        if (!line.startsWith("@@"))
            continue;
        const QRegularExpressionMatch match = hunk.match(line);
        const int first = match.captured(1).toInt();
        const int count = match.hasCaptured(2) ? match.captured(2).toInt() : 1;
        for (int number = first; number < first + count; ++number)
            lines_[path].insert(number);
    }
}

bool GitChanges::touches(const QString& path, int firstLine, int lastLine) const {
    const auto file = lines_.find(path);
    return file != lines_.end() && file->second.lower_bound(firstLine) != file->second.upper_bound(lastLine);
}

} // namespace duel
