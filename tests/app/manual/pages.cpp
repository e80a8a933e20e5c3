#include "tests/app/manual/pages.h"

#include "engine/base/files.h"

#include <QDir>
#include <QRegularExpression>

namespace duel::test {
namespace {

constexpr auto codeBlock = R"((?ms)^ *(?:```|\.EX)\w*\n(.*?)^ *(?:```|\.EE)$)";

} // namespace

QStringList captures(const QString& text, const QString& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        found << match.captured(1);
    return found;
}

QString ManualPage::prose() const {
    return QString(text).remove(QRegularExpression(codeBlock));
}

std::vector<Example> ManualPage::examples() const {
    static const QRegularExpression call(R"(^ *(\$ )?((?:.*\| )?(?:[A-Z_]+=\S+ )*mutant-duel .*))");
    std::vector<Example> found;
    for (QString block : captures(text, codeBlock)) {
        bool afterPrompt = false;
        for (const QString& line : block.remove("\\\n").split('\n', Qt::SkipEmptyParts))
            if (const QRegularExpressionMatch match = call.match(line); match.hasMatch()) {
                found.push_back({match.captured(2)});
                afterPrompt = match.capturedLength(1) > 0;
            } else if (afterPrompt) {
                found.back().output << line;
            }
    }
    return found;
}

QStringList ManualPage::links() const {
    return captures(prose().remove(QRegularExpression("`[^`]*`")), R"(\]\((?!https?:)([^)]+)\))");
}

QStringList ManualPage::anchors() const {
    static const QRegularExpression punctuation(R"([^\p{L}\d_ -])");
    QStringList found;
    for (const QString& heading : captures(prose(), "(?m)^#+ (.*)"))
        found << heading.toLower().remove(punctuation).replace(' ', '-');
    return found;
}

ManualPage manualPage(const QString& path) {
    return {path, QString::fromUtf8(contentsOfFile(DUEL_SOURCE_DIR "/" + path))};
}

std::vector<ManualPage> manualPages() {
    std::vector<ManualPage> pages;
    for (const QString folder : {"", "docs/"})
        for (const QString& name : QDir(DUEL_SOURCE_DIR "/" + folder).entryList({"*.md"}))
            pages.push_back(manualPage(folder + name));
    return pages;
}

ManualPage manPage() {
    ManualPage page = manualPage("packaging/mutant-duel.1.in");
    page.text.replace("\\-", "-");
    return page;
}

} // namespace duel::test
