#include "engine/grading/download_names.h"

#include "engine/packs/format/pack.h"
#include "engine/packs/format/pack_folder.h"

#include <QRegularExpression>

#include <set>

namespace duel {
namespace {

using DownloadNames = std::map<QString, DownloadName>;

/// Under blind marking, Moodle puts its word for "participant" in place of each name, after the group's if any.
void markMoodleParticipants(DownloadNames& names) {
    static const QRegularExpression known("^(participante?|partecipante|teilnehmer(in)?|deelnemer|участник)$");
    std::set<QString> words;
    std::set<QString> keys;
    for (const auto& [entry, named] : names) {
        words.insert(named.student.name);
        keys.insert(named.student.key);
    }
    const bool allHaveOneWord = keys.size() > 1 && words.size() == 1 && !words.begin()->contains(' ');
    for (auto& [entry, named] : names) {
        named.student.anonymous = allHaveOneWord || lettersOf(named.student.name.section('-', -1)).contains(known);
        if (named.student.anonymous)
            named.student.name = anonymousName(named.student.id);
    }
}

DownloadNames moodleNamesAmong(const QStringList& entries) {
    // The group of those who are in no group has no id.
    static const QRegularExpression pattern(R"(^((.+?)(?:_(\d+))?)_assignsubmission_[a-z0-9]+(?:_([^/]*))?(/?)$)");
    DownloadNames names;
    for (const QString& entry : entries) {
        const QRegularExpressionMatch match = pattern.match(entry);
        if (!match.hasMatch())
            continue;
        const QString name = match.captured(2);
        const QString id = match.captured(3);
        names[entry] = {{.key = platformKey(Platform::Moodle, id.isEmpty() ? name : id),
                         .name = name,
                         .platform = Platform::Moodle,
                         .id = id,
                         .feedbackUpload = id.isEmpty() ? QString() : moodleFeedbackUpload(name, id)},
                        match.captured(1),
                        entry.endsWith('/') ? QString() : match.captured(4)};
    }
    markMoodleParticipants(names);
    return names;
}

std::optional<DownloadName> canvasNameOf(const QString& entry) {
    static const QString rest = R"(_(?:(?<upload>\d%1)_(?<file>[^/]+)|(?<page>(?:text|link)\.html))$)";
    static const QString named = R"(^(?<name>.+?)(?:[_-](?i:late))?_(?<id>\d%1))" + rest;
    // Long ids are tried first, as the name of a group may end in a number.
    static const std::array patterns{QRegularExpression(R"(^(?:LATE_)?anon_(?<id>[A-Za-z0-9]+))" + rest.arg("+")),
                                     QRegularExpression(named.arg("{3,}")), QRegularExpression(named.arg("+"))};
    for (const QRegularExpression& pattern : patterns) {
        const QRegularExpressionMatch match = pattern.match(entry);
        if (!match.hasMatch())
            continue;
        const QString id = match.captured("id");
        const QString name = match.captured("name");
        const QString file = match.captured("file") + match.captured("page");
        const bool anonymous = name.isEmpty();
        StudentIdentity student{platformKey(Platform::Canvas, anonymous ? "anon_" + id : id),
                                anonymous ? anonymousName(id) : name, Platform::Canvas, id, anonymous};
        // Canvas takes the first two numbers for the user and one of their files, whose name the feedback then gets.
        if (const QString upload = match.captured("upload"); !upload.isEmpty())
            student.feedbackUpload = QStringList{anonymous ? "anon" : "for-" + nameFrom(name), id, upload,
                                                 isZipName(file) ? "feedback.zip" : "feedback.html"}
                                         .join('_');
        return DownloadName{student, (anonymous ? "anon" : name) + '_' + id, file};
    }
    return std::nullopt;
}

DownloadNames canvasNamesAmong(const QStringList& entries) {
    DownloadNames names;
    std::map<QString, std::set<QString>> namesByKey;
    for (const QString& entry : entries) {
        if (const std::optional<DownloadName> named = canvasNameOf(entry)) {
            names[entry] = *named;
            namesByKey[named->student.key].insert(named->student.name);
        }
    }
    std::erase_if(names, [&](const auto& each) { return namesByKey[each.second.student.key].size() > 1; });
    std::set<QString> students;
    std::set<QString> keys;
    bool hasCanvasWord = false;
    for (const auto& [entry, named] : names) {
        students.insert(named.student.name);
        keys.insert(named.student.key);
        hasCanvasWord |= named.student.anonymous || entry.startsWith(named.student.name + "_LATE_");
    }
    // `hw1_2027_100234_ada.zip` and `hw1_2027_100567_bob.zip` would be two files of the student "hw1".
    const bool wouldMergeOnAGuess = students.size() == 1 && keys.size() < names.size();
    const auto files =
        std::ranges::count_if(entries, [](const QString& each) { return isJavaFile(each) || isZipName(each); });
    return hasCanvasWord || (!wouldMergeOnAGuess && 2 * std::ssize(names) >= files) ? names : DownloadNames();
}

} // namespace

std::map<QString, DownloadName> downloadNamesAmong(const QStringList& entries) {
    DownloadNames names = moodleNamesAmong(entries);
    QStringList others = entries;
    others.removeIf([&](const QString& entry) { return names.contains(entry); });
    names.merge(canvasNamesAmong(others));
    return names;
}

} // namespace duel
