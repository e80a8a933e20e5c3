#pragma once

#include "engine/game/rejection.h"
#include "engine/java/syntax_tree.h"
#include "engine/jvm/worker.h"

#include <functional>
#include <map>

namespace duel {

struct ClassFile {
    QString name{};        ///< The binary name.
    int source = 0;        ///< The index of the source that declares it.
    QByteArray plain{};    ///< In Base64, to compile against.
    QByteArray runnable{}; ///< In Base64, instrumented.
    QString code{};        ///< Equal for the same bytecode.
    QString linkage{};     ///< Equal if, constants aside, what was compiled against one also fits the other.
    std::map<QString, QString> constants{}; ///< The values that other classes inline, by field name.
    DUEL_JSON(name, source, plain, runnable, code, linkage, constants)
};

using Classes = std::vector<ClassFile>;
/// Class files in Base64, by binary name.
using ClassBytes = std::map<QString, QByteArray>;

ClassBytes plainBytesOf(const Classes& classes);

/// An error as javac reports it. What it does not have is -1.
struct JavacProblem {
    int source = 0; ///< The index of the source.
    int start = 0;
    int end = 0;
    int position = 0;
    int line = 0;
    QString code{};
    QString message{};
    DUEL_JSON(source, start, end, position, line, code, message)
};

struct CompileError {
    int source = 0;
    Problem problem{};
    QString code{};   ///< javac's name for the kind of error.
    QString report{}; ///< As javac prints it: the line's number, the message, the line and a caret.
    int position = 0; ///< The offset that the caret points at.
};

struct Compilation {
    std::vector<CompileError> errors{};
    bool tooLarge = false; ///< It nests too deep, or takes javac too much time or memory.
    Classes classes{};
    std::shared_ptr<const SyntaxTree> tree{}; ///< Of the first source.
    std::vector<std::shared_ptr<const SyntaxTree>> otherTrees{};

    /// `tree` and `otherTrees`.
    std::vector<const SyntaxTree*> trees() const;
    bool succeeded() const { return errors.empty() && !tooLarge; }
};

/// `Yes` asks for the tree of the first source.
enum class WithTree { No, Yes, All };

/// A worker's javac, and how it is to compile.
struct Compiler {
    /// Level 0 is the newest that the worker's JDK has.
    Compiler(Worker& inWorker, int atLevel = 0) : worker(inWorker), level(atLevel) {} // NOLINT(*-explicit-*)

    /// Throws `EngineError` if the JDK is too old for the level.
    int checkedLevel(const std::stop_token& stop) const;

    Worker& worker;
    int level;
    /// The constants of the given classes count as plain fields. See `TestClass::hasOpenConstants`.
    bool hidesConstants = false;
};

/// Compiles against the JDK and the given classes. A public type may have any name.
Compilation compile(const Compiler& compiler, const std::vector<Source>& sources, const Classes& against,
                    WithTree withTree, const std::stop_token& stop);

/// Gives what `compile` gives for each source alone, in order, but several times sooner: javac takes many at a time,
/// each with its types under other names. A tree may still have those names; `realNameOf` takes them back.
/// It is for sources that have compiled before, and throws `EngineError` if one is too much for the compiler now.
void compileEach(const Compiler& compiler, const std::vector<Source>& sources, const Classes& against,
                 WithTree withTree, const std::stop_token& stop,
                 const std::function<void(std::size_t, const Compilation&)>& take);
QString realNameOf(QString name);

/// The rejection for the author of the first source.
Rejection rejectionFor(const Compilation& failed);

} // namespace duel
