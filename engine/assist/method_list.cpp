#include "engine/assist/method_list.h"

#include "engine/java/code_tokens.h"

namespace duel {
namespace {

QString parametersFrom(QStringView text, const CodeTokens& tokens, int bracket) {
    int last = bracket;
    for (int depth = 1; depth > 0 && last + 1 < tokens.count() && tokens[last + 1] != u"{";) {
        ++last;
        depth += tokens[last] == u"(" ? 1 : tokens[last] == u")" ? -1 : 0;
    }
    return textAt(text, {tokens.rangeOf(bracket).start, tokens.rangeOf(last).end}).toString().simplified();
}

} // namespace

std::vector<ListedMethod> listMethods(QStringView text) {
    struct Braces {
        QStringView type; ///< The type whose body this is; empty for a block.
        int brackets = 0;
        bool initialises = false;
    };
    const CodeTokens tokens(text);
    std::vector<ListedMethod> methods;
    std::vector<Braces> open(1);
    for (int index = 0; index < tokens.count(); ++index) {
        const QStringView token = tokens[index];
        Braces& here = open.back();
        if (token == u"{") {
            open.push_back({tokens.typeOpenedBy(index)});
        } else if (token == u"}" && open.size() > 1) {
            open.pop_back();
        } else if (token == u"(" || token == u")") {
            here.brackets += token == u"(" ? 1 : -1;
        } else if (here.brackets == 0 && (token == u"=" || token == u";")) {
            here.initialises = token == u"=";
        } else if (!here.type.isEmpty() && here.brackets == 0 && !here.initialises && tokens[index + 1] == u"(" &&
                   tokens.isName(index)) {
            const QStringView before = tokens[index - 1];
            const bool followsType = (tokens.isWord(index - 1) && before != u"record" && tokens[index - 2] != u"@") ||
                                     before.endsWith('>') || before == u"]";
            if (followsType || token == here.type)
                methods.push_back({token.toString(), parametersFrom(text, tokens, index + 1), here.type.toString(),
                                   tokens.rangeOf(index)});
        }
    }
    return methods;
}

} // namespace duel
