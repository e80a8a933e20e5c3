#pragma once

#include "engine/java/source_text.h"

#include <QStringList>

namespace duel {

/// The import lines of a text, which need not compile. Names are qualified, as `java.util.List` or
/// `org.junit.Assert.fail`.
class ImportLines {
public:
    explicit ImportLines(QStringView text);

    /// Whether the name can be written without its qualifier.
    bool cover(const QString& name) const;
    /// The types that are imported by name, not by a wildcard.
    QStringList namedTypes() const;
    /// The edit that inserts an import, sorted among the other static or non-static imports.
    Edit adding(const QString& name, bool isStatic) const;

private:
    struct Line {
        QString name;
        bool isStatic = false;
        Range range;
    };

    std::vector<Line> lines_;
    int packageEnd_ = 0;
};

} // namespace duel
