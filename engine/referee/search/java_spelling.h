#pragma once

#include "engine/judge/compiled_subject.h"
#include "engine/mutation/shapes.h"

#include <set>

namespace duel {

/// Spells names and literals the way a person would in a test of the class, and keeps the imports that they need.
class JavaSpelling {
public:
    explicit JavaSpelling(const CompiledSubject& subject);

    /// Shortens every qualified name in a type or a static member: `java.util.List<java.lang.String>`.
    QString name(const QString& qualified);
    /// A scalar, by its Java class and by what its `toString` gave.
    QString literal(const QString& javaClass, const QString& text);
    /// A static method of a library, imported by itself.
    QString imported(const QString& type, const QString& method);
    /// The import lines, in the usual order.
    QString imports() const;

private:
    QString shortened(const QString& qualified);

    QString package_;
    std::map<QString, QString> meanings_; ///< The type that each simple name stands for.
    std::set<QString> imports_;
    std::set<QString> staticImports_;
};

} // namespace duel
