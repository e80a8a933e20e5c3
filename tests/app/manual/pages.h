#pragma once

#include <QStringList>

#include <vector>

namespace duel::test {

/// A call of the program in a block of code.
struct Example {
    QString command{};
    QStringList output{}; ///< The lines that follow a command after a `$` prompt. In them, … stands for any text.
};

/// A Markdown page of the manual, or the man page.
struct ManualPage {
    QString path{}; ///< From the project's root.
    QString text{};

    /// The text outside its blocks of code.
    QString prose() const;
    std::vector<Example> examples() const;
    /// The targets of its links and pictures, but for those on the web.
    QStringList links() const;
    /// What a link to each of its headings has after the #.
    QStringList anchors() const;
};

ManualPage manualPage(const QString& path);
/// The Markdown files of the project's root and of docs.
std::vector<ManualPage> manualPages();
ManualPage manPage();

/// What the first group of a pattern captures, at each match.
QStringList captures(const QString& text, const QString& pattern);

} // namespace duel::test
