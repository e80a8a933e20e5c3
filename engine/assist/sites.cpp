#include "engine/assist/sites.h"

#include "engine/java/code_tokens.h"

#include <QStringList>

namespace duel {
namespace {

const QString placeholderName = "$caret$";

bool endsInType(const CodeTokens& tokens) {
    static const QStringList typeWords{"boolean", "byte", "char",  "double", "float", "int",       "long",
                                       "short",   "var",  "class", "enum",   "void",  "interface", "]"};
    constexpr int longestArguments = 40;
    const int last = tokens.count() - 1;
    if (typeWords.contains(tokens[last]) || (tokens.isName(last) && tokens[last - 1] != u"@"))
        return true;
    for (int index = last - 1; index > last - longestArguments; --index)
        if (tokens.typeArgumentsEnd(index) == last)
            return true;
    return false;
}

Wanted wantedAfter(const CodeTokens& tokens) {
    const QStringView last = tokens[tokens.count() - 1];
    int start = tokens.count() - 1;
    while (tokens.isName(start) || tokens[start] == u"." || tokens[start] == u"static")
        --start;
    if (tokens[start] == u"import" || tokens[start] == u"package")
        return last == u"." ? Wanted::Reference : Wanted::OwnName;
    for (const auto& [token, wanted] : {std::pair<QStringView, Wanted>{u".", Wanted::Member},
                                        {u"::", Wanted::Reference},
                                        {u"new", Wanted::Constructed},
                                        {u"@", Wanted::Annotation},
                                        {u"case", Wanted::CaseLabel}})
        if (last == token)
            return wanted;
    return endsInType(tokens) ? Wanted::OwnName : Wanted::Anything;
}

/// The offset of the first unmatched `}`.
qsizetype endOfBlock(QStringView rest) {
    const CodeTokens tokens(rest);
    for (int index = 0, depth = 0; index < tokens.count(); ++index) {
        depth += tokens[index] == u"{" ? 1 : tokens[index] == u"}" ? -1 : 0;
        if (depth < 0)
            return tokens.rangeOf(index).start;
    }
    return rest.size();
}

/// Implements `textToAskAbout`. Inside a statement, `suffix` is appended to the placeholder.
QString cutShort(QStringView text, Range replaced, const QString& suffix) {
    const QStringView before = text.first(replaced.start);
    const QStringView after = text.sliced(replaced.end);
    const CodeTokens tokens(before);
    std::vector<int> open = tokens.openBrackets();
    QString closers;
    for (; !open.empty() && tokens[open.back()] != u"{"; open.pop_back())
        closers += tokens[open.back()] == u"(" ? ')' : ']';
    // Directly in a type's body, keep the members that follow.
    if (open.empty() || !tokens.typeOpenedBy(open.back()).isEmpty())
        return before.toString() + placeholderName + ' ' + after.toString();
    const QStringView opener = tokens[open.back() - 1];
    const bool listsValues = opener == u"=" || opener == u"]";
    return before.toString() + placeholderName + suffix + closers + (listsValues ? "" : ";") +
           after.sliced(endOfBlock(after)).toString();
}

/// If the bracket starts a call's arguments, the index of the called name.
std::optional<int> calleeOf(const CodeTokens& tokens, int bracket) {
    int name = bracket - 1;
    for (int index = name; tokens[name].endsWith('>') && index > 0 && tokens[index] != u"new"; --index)
        if (tokens.typeArgumentsEnd(index) == name)
            name = index - 1;
    return tokens[bracket] == u"(" && tokens.isName(name) ? std::optional(name) : std::nullopt;
}

} // namespace

std::optional<WordSite> wordSiteAt(QStringView text, int caret) {
    constexpr qsizetype longestWord = 1000;
    Token token = tokenBeingTyped(text, caret);
    if (token.kind != TokenKind::Word)
        return std::nullopt;
    token.range.end += tokenize(QString('x' + text.mid(caret, longestWord).toString())).front().range.length() - 1;
    return WordSite{token.range, wantedAfter(CodeTokens(text.first(token.range.start)))};
}

std::optional<CallSite> callSiteAt(QStringView text, int caret) {
    const CodeTokens tokens(text.first(caret));
    std::vector<int> open = tokens.openBrackets();
    for (int end = tokens.count(); !open.empty() && tokens[open.back()] != u"{"; end = open.back(), open.pop_back()) {
        const std::optional<int> name = calleeOf(tokens, open.back());
        if (!name)
            continue;
        CallSite site{tokens.rangeOf(*name).start, 0, tokens.rangeOf(open.back()).end};
        for (int index = open.back() + 1, depth = 0; index < end; ++index) {
            index = tokens.typeArgumentsEnd(index).value_or(index);
            const QStringView token = tokens[index];
            if (QStringView(u"([{").contains(token))
                ++depth;
            else if (QStringView(u")]}").contains(token))
                --depth;
            else if (depth == 0 && token == u";")
                return std::nullopt;
            else if (depth == 0 && token == u",")
                site = {site.name, site.argument + 1, tokens.rangeOf(index).end};
        }
        return site;
    }
    return std::nullopt;
}

QString textToAskAbout(QStringView text, const WordSite& site) {
    // Make the placeholder a call: that is both a statement and a value, so it is valid in any lambda.
    const bool bare = site.wanted == Wanted::Reference || site.wanted == Wanted::Annotation;
    return cutShort(text, site.word, site.wanted == Wanted::CaseLabel ? ":" : bare ? "" : "()");
}

QString textToAskAbout(QStringView text, const CallSite& site) {
    return cutShort(text, {site.argumentStart, site.argumentStart}, {});
}

} // namespace duel
