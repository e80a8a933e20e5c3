#include "engine/analysis/commands/source_kinds.h"

#include "engine/analysis/project_files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace duel {

QString languageOfFile(const QString& path) {
    static const std::map<QString, QStringList> suffixes{{"ada", {"adb", "ads"}},
                                                         {"c", {"c"}},
                                                         {"clojure", {"clj"}},
                                                         {"cpp", {"cc", "cpp", "cxx", "h", "hh", "hpp", "hxx"}},
                                                         {"cs", {"cs"}},
                                                         {"dart", {"dart"}},
                                                         {"elixir", {"ex"}},
                                                         {"erlang", {"erl"}},
                                                         {"fortran", {"f", "f90"}},
                                                         {"fsharp", {"fs"}},
                                                         {"go", {"go"}},
                                                         {"groovy", {"groovy"}},
                                                         {"haskell", {"hs"}},
                                                         {"java", {"java"}},
                                                         {"javascript", {"cjs", "js", "jsx", "mjs"}},
                                                         {"julia", {"jl"}},
                                                         {"kotlin", {"kt"}},
                                                         {"lua", {"lua"}},
                                                         {"objectivec", {"m", "mm"}},
                                                         {"ocaml", {"ml"}},
                                                         {"pascal", {"pas"}},
                                                         {"perl", {"pl", "pm"}},
                                                         {"php", {"php"}},
                                                         {"python", {"py"}},
                                                         {"r", {"r"}},
                                                         {"ruby", {"rb"}},
                                                         {"rust", {"rs"}},
                                                         {"scala", {"scala"}},
                                                         {"shell", {"bash", "sh"}},
                                                         {"swift", {"swift"}},
                                                         {"typescript", {"ts", "tsx"}},
                                                         {"vb", {"vb"}},
                                                         {"zig", {"zig"}}};
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto found =
        std::ranges::find_if(suffixes, [&](const auto& language) { return language.second.contains(suffix); });
    return found == suffixes.end() ? "text" : found->first;
}

QStringList sourceFilesAt(const AnalysisRun& run, const QStringList& given) {
    static const QRegularExpression generated("(^|/)(CMakeFiles|node_modules|blib|mutants/[0-9a-f]{32})/");
    const QString& project = run.options().project;
    QSet<QString> tests;
    for (const QString& path : run.options().tests)
        for (const QString& file : filesUnder(project, run.inProject(path), {}))
            tests << file;
    QStringList files;
    for (const QString& each : given) {
        const QString path = run.inProject(each);
        for (const QString& file : filesUnder(project, path, {}))
            if (file == path || (languageOfFile(file) != "text" && !file.contains(generated) && !tests.contains(file)))
                files << file;
    }
    files.sort();
    files.removeDuplicates();
    return files;
}

} // namespace duel
