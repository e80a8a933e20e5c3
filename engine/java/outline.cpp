#include "engine/java/outline.h"

#include "engine/java/code_tokens.h"
#include "engine/java/limits.h"

namespace duel {
namespace {

class OutlineReader {
public:
    explicit OutlineReader(QStringView source) : source_(source), code_(source) {
        for (int index = 0; index < code_.count(); ++index)
            extraClosers_ += int(code_[index] == u"}") - int(code_[index] == u"{");
    }

    Outline read() {
        while (at_ < code_.count())
            if (SourcePart part = declaration(0); source_.sliced(part.range.start, part.range.length()) != u";")
                outline_.parts.push_back(std::move(part));
        return std::move(outline_);
    }

private:
    using PartKind = SourcePart::Kind;

    bool is(int index, QStringView symbols) const { return code_[index].size() == 1 && symbols.contains(code_[index]); }

    /// Whether an annotation begins here that cannot be inside a method.
    bool beginsTest() const {
        static const QStringList names{"Test",   "ParameterizedTest", "RepeatedTest", "TestFactory", "Nested",
                                       "Before", "BeforeEach",        "After",        "AfterEach",   "DisplayName"};
        int last = at_ + 1;
        while (code_[last + 1] == u".")
            last += 2;
        return code_[at_] == u"@" && names.contains(code_[last]);
    }

    SourcePart ended(SourcePart part, int first) const {
        part.range = {code_.rangeOf(first).start, code_.rangeOf(std::min(at_, code_.count()) - 1).end};
        return part;
    }

    /// Moves past a token or, from an opening bracket, past its partner. Returns whether the brackets match.
    bool skip() {
        QString open;
        bool matches = true;
        do {
            if (at_ >= code_.count() || (!open.isEmpty() && beginsTest()))
                return false;
            const bool closes = is(at_, u")]}");
            const qsizetype partner = closes ? open.lastIndexOf(is(at_, u")") ? '(' : is(at_, u"]") ? '[' : '{') : -1;
            matches &= !closes || (partner >= 0 && partner == open.size() - 1);
            if (is(at_, u"([{"))
                open += code_[at_];
            else if (partner >= 0 && partner >= open.lastIndexOf('{'))
                open.truncate(partner);
            ++at_;
        } while (!open.isEmpty());
        return matches;
    }

    void noteVariable(SourcePart& part) const {
        if (code_.isName(at_) && is(at_ + 1, u"=;,") &&
            (code_.isWord(at_ - 1) || code_[at_ - 1].endsWith('>') || is(at_ - 1, u"],")))
            part.names << code_[at_].toString();
    }

    SourcePart annotation() {
        const int first = at_;
        for (at_ += 2; code_[at_] == u".";)
            at_ += 2;
        SourcePart part{PartKind::Annotation, {}, {code_[at_ - 1].toString()}};
        part.unbalanced = is(at_, u"(") && !skip();
        return ended(part, first);
    }

    SourcePart declaration(int depth) {
        static const QStringList declarers{"class", "interface", "enum", "record"};
        const int first = at_;
        SourcePart part{code_[at_] == u"import" || code_[at_] == u"package" ? PartKind::Import : PartKind::Member};
        for (bool hasValue = false; at_ < code_.count() && (at_ == first || !is(at_, u"}"));) {
            if (!part.names.isEmpty() && beginsTest())
                break;
            if (is(at_, u"@") && code_[at_ + 1] != u"interface") {
                part.parts.push_back(annotation());
                continue;
            }
            if (is(at_, u"{") && !hasValue) {
                if (part.kind == PartKind::Type && depth < maxTreeDepth)
                    readMembers(part, depth);
                else
                    readStatements(part, first);
                break;
            }
            if (part.names.isEmpty() && !hasValue && declarers.contains(code_[at_]) && code_.isName(at_ + 1)) {
                part.kind = PartKind::Type;
                part.names << code_[at_ + 1].toString();
            } else if (part.names.isEmpty() && code_.isName(at_) &&
                       is(at_ + 1, part.kind == PartKind::Import ? u";" : u"(")) {
                part.names << code_[at_].toString();
            } else if (part.kind == PartKind::Member) {
                noteVariable(part);
            }
            hasValue |= is(at_, u"=");
            const bool isLast = is(at_, u";}");
            part.unbalanced |= !skip();
            if (isLast)
                break;
        }
        return ended(part, first);
    }

    void readMembers(SourcePart& type, int depth) {
        // Where a method has a closing brace too many, the one that seems to close the class is the method's last.
        const auto isExtra = [&] { return depth == 0 && extraClosers_-- > 0; };
        for (++at_; at_ < code_.count() && (!is(at_, u"}") || isExtra());)
            type.parts.push_back(declaration(depth + 1));
        outline_.unclosedTypes += at_++ >= code_.count() ? 1 : 0;
    }

    void readStatements(SourcePart& method, int start) {
        static const QStringList continuing{"else", "catch", "finally", ";", ".", ","};
        const int open = at_;
        method.unbalanced |= !skip();
        const int end = std::exchange(at_, open + 1);
        while (!method.unbalanced && at_ < end - 1) {
            const int first = at_;
            SourcePart statement{PartKind::Statement};
            do {
                noteVariable(statement);
                skip();
            } while (at_ < end - 1 && (!is(at_ - 1, u";}") || continuing.contains(code_[at_]) ||
                                       (code_[first] == u"do" && code_[at_] == u"while")));
            method.parts.push_back(ended(statement, first));
        }
        at_ = method.unbalanced ? endByIndentation(start, open, end) : end;
    }

    /// The column of a token that begins its line.
    std::optional<qsizetype> indentOf(int index) const {
        const QStringView before = source_.first(code_.rangeOf(index).start);
        const QStringView inLine = before.sliced(before.lastIndexOf('\n') + 1);
        return inLine.trimmed().isEmpty() ? std::optional(inLine.size()) : std::nullopt;
    }

    /// A method without its closing brace ends before the next line that is indented no more than its first.
    int endByIndentation(int start, int open, int latest) const {
        const std::optional<qsizetype> own = indentOf(start);
        const auto isOutside = [&](int index) { return own && indentOf(index).value_or(*own + 1) <= *own; };
        for (int index = open + 1; index < latest && !isOutside(open + 1); ++index)
            if (is(index - 1, u";}") && !is(index, u"}") && isOutside(index))
                return index;
        return latest;
    }

    QStringView source_;
    CodeTokens code_;
    int at_ = 0;
    int extraClosers_ = 0;
    Outline outline_;
};

} // namespace

Outline outlineOf(QStringView source) {
    return OutlineReader(source).read();
}

} // namespace duel
