#include "engine/assist/imports.h"

#include "engine/java/code_tokens.h"

namespace duel {

ImportLines::ImportLines(QStringView text) {
    const CodeTokens tokens(text);
    for (int index = 0; tokens[index] == u"package" || tokens[index] == u"import";) {
        const int first = index++;
        const bool isStatic = tokens[index] == u"static";
        index += isStatic ? 1 : 0;
        QString name;
        // Words and dots alternate.
        for (bool word = true; word ? tokens.isName(index) || tokens[index] == u"*" : tokens[index] == u".";
             word = !word)
            name += tokens[index++];
        index += tokens[index] == u";" ? 1 : 0;
        const Range range{tokens.rangeOf(first).start, tokens.rangeOf(index - 1).end};
        if (tokens[first] == u"package")
            packageEnd_ = range.end;
        else
            lines_.push_back({name, isStatic, range});
    }
}

bool ImportLines::cover(const QString& name) const {
    const QString all = name.left(name.lastIndexOf('.')) + ".*";
    return all == "java.lang.*" ||
           std::ranges::any_of(lines_, [&](const Line& line) { return line.name == name || line.name == all; });
}

QStringList ImportLines::namedTypes() const {
    QStringList names;
    for (const Line& line : lines_)
        if (!line.isStatic && line.name.contains('.') && !line.name.endsWith('*') && !line.name.endsWith('.'))
            names << line.name;
    return names;
}

Edit ImportLines::adding(const QString& name, bool isStatic) const {
    const QString added = (isStatic ? "import static " : "import ") + name + ';';
    const auto at = [](int offset, const QString& text) { return Edit{{offset, offset}, text}; };
    if (lines_.empty())
        return packageEnd_ > 0 ? at(packageEnd_, "\n\n" + added) : at(0, added + "\n\n");
    const Line* last = nullptr;
    for (const Line& line : lines_) {
        if (line.isStatic != isStatic)
            continue;
        if (line.name > name)
            return at(line.range.start, added + '\n');
        last = &line;
    }
    if (!last && isStatic)
        return at(lines_.front().range.start, added + '\n');
    return at((last ? *last : lines_.back()).range.end, '\n' + added);
}

} // namespace duel
