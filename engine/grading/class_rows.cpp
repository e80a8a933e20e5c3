#include "engine/grading/class_rows.h"

#include "engine/base/tr.h"

#include <set>

namespace duel {
namespace {

QString fileStemOf(const StudentIdentity& submission) {
    return isMoodleOrCanvas(submission.platform) ? QString() : submission.key.section(':', 1).section('/', -1);
}

/// Finds the roster's students for each submission, by the most certain sign first.
class RosterMatcher {
public:
    RosterMatcher(const std::vector<StudentIdentity>& submissions, const Roster& roster)
        : submissions_(submissions), roster_(roster), matches_(submissions.size()), matched_(roster.students.size()),
          anonymous_(std::ranges::any_of(submissions, &StudentIdentity::anonymous)) {
        matchGroups();
        matchIds();
        matchSingles(loginsOf, [this](const StudentIdentity& each) { return labelsOf(each); });
        matchSingles([](const RosterStudent& each) { return spellingsOf(each.name); },
                     [](const StudentIdentity& each) { return spellingsOf(each.name); });
        matchSingles([](const RosterStudent& each) { return spellingsOf(each.name); },
                     [](const StudentIdentity& each) { return spellingsOf(fileStemOf(each)); });
    }

    std::vector<ClassRow> rows() {
        std::vector<ClassRow> rows;
        for (int index = 0; index < std::ssize(submissions_); ++index) {
            if (matches_[index].students.empty())
                rows.push_back(unmatchedRow(index));
            for (const int student : matches_[index].students)
                rows.push_back(matchedRow(index, roster_.students[student]));
        }
        for (int index = 0; index < std::ssize(roster_.students); ++index)
            if (!matched_[index] && !roster_.students[index].isTestStudent)
                rows.push_back(absentRow(index));
        return rows;
    }

private:
    struct Match {
        std::vector<int> students{};
        bool isGroup = false;
        std::set<int> candidates{}; ///< The students that fit, where that decided nothing.
    };
    using StudentIndex = std::map<QString, std::vector<int>>;

    static QStringList loginsOf(const RosterStudent& student) {
        QStringList logins;
        for (const QString& alias : student.aliases)
            logins << alias.toCaseFolded() << alias.section('@', 0, 0).toCaseFolded();
        return logins;
    }

    /// The name of a file or folder, also without an assignment's name that all have in front, as in `hw1-ada`.
    QStringList labelsOf(const StudentIdentity& submission) const {
        const QString stem = fileStemOf(submission).toCaseFolded();
        if (submission.platform == Platform::Classroom)
            return {submission.id.toCaseFolded()};
        QStringList labels{stem};
        for (qsizetype end = 0; end < sharedPrefix_.size(); ++end)
            if (sharedPrefix_[end] == '-' || sharedPrefix_[end] == '_')
                labels << stem.mid(end + 1);
        return labels;
    }

    QString findSharedPrefix() const {
        QString prefix = submissions_.empty() ? QString() : fileStemOf(submissions_[0]);
        for (const StudentIdentity& submission : submissions_)
            while (!prefix.isEmpty() && !fileStemOf(submission).startsWith(prefix))
                prefix.chop(1);
        return prefix;
    }

    StudentIndex unmatchedBy(const std::function<QStringList(const RosterStudent&)>& signsOf) const {
        StudentIndex index;
        for (int student = 0; student < std::ssize(roster_.students); ++student)
            for (const QString& sign : matched_[student] ? QStringList() : signsOf(roster_.students[student]))
                if (!sign.isEmpty())
                    index[sign].push_back(student);
        return index;
    }

    void assign(std::size_t submission, const std::vector<int>& students) {
        matches_[submission].students = students;
        for (const int student : students)
            matched_[student] = true;
    }

    /// A worksheet has a group's name, but not the id that its submission has.
    void matchGroups() {
        StudentIndex members =
            unmatchedBy([](const RosterStudent& each) { return QStringList{lettersOf(each.group)}; });
        std::map<QString, std::vector<std::size_t>> senders;
        for (std::size_t index = 0; index < submissions_.size(); ++index) {
            const StudentIdentity& sent = submissions_[index];
            std::set<QString> groups;
            for (const QString& label : isMoodleOrCanvas(sent.platform) ? QStringList{sent.name} : labelsOf(sent))
                groups.insert(lettersOf(label));
            for (const QString& group : groups)
                senders[group].push_back(index);
        }
        for (const auto& [group, students] : members) {
            if (senders[group].size() == 1 && !matches_[senders[group][0]].isGroup) {
                assign(senders[group][0], students);
                matches_[senders[group][0]].isGroup = true;
            }
        }
    }

    void matchIds() {
        StudentIndex byId = unmatchedBy([](const RosterStudent& each) { return QStringList{each.id}; });
        for (std::size_t index = 0; index < submissions_.size(); ++index) {
            const StudentIdentity& sent = submissions_[index];
            if (!sharesIds(sent) || matches_[index].isGroup || byId[sent.id].empty())
                continue;
            // A group's id may equal a participant's. Older Moodles name each member's copy "Group-Member".
            const RosterStudent& student = roster_.students[byId[sent.id][0]];
            const QString group = lettersOf(student.group);
            if (group.isEmpty() || sent.anonymous || isSameStudent(sent.name, student.name) ||
                (lettersOf(sent.name).startsWith(group) && lettersOf(sent.name).endsWith(lettersOf(student.name))))
                assign(index, byId[sent.id]);
        }
    }

    bool sharesIds(const StudentIdentity& submission) const {
        return submission.platform == roster_.platform && isMoodleOrCanvas(roster_.platform);
    }

    /// Matches a submission and a student if each fits the other alone.
    void matchSingles(const std::function<QStringList(const RosterStudent&)>& signsOfStudent,
                      const std::function<QStringList(const StudentIdentity&)>& signsOfSubmission) {
        StudentIndex bySign = unmatchedBy(signsOfStudent);
        std::vector<int> claims(roster_.students.size());
        for (std::size_t index = 0; index < submissions_.size(); ++index) {
            Match& match = matches_[index];
            if (!match.students.empty() || sharesIds(submissions_[index]))
                continue;
            std::set<int> fitting;
            for (const QString& sign : signsOfSubmission(submissions_[index]))
                fitting.insert(bySign[sign].begin(), bySign[sign].end());
            std::erase_if(match.candidates, [this](int student) { return matched_[student]; });
            if (!fitting.empty())
                match.candidates = fitting;
            for (const int student : match.candidates)
                ++claims[student];
        }
        for (std::size_t index = 0; index < submissions_.size(); ++index) {
            const Match& match = matches_[index];
            if (match.students.empty() && match.candidates.size() == 1 && claims[*match.candidates.begin()] == 1)
                assign(index, {*match.candidates.begin()});
        }
    }

    ClassRow matchedRow(int index, const RosterStudent& listed) const {
        const StudentIdentity& sent = submissions_[index];
        ClassRow row{sent, index};
        StudentIdentity& student = row.student;
        student.anonymous = sent.anonymous || roster_.anonymous;
        student.name = sent.anonymous ? sent.name : listed.name;
        if (!listed.id.isEmpty()) {
            student.platform = roster_.platform;
            student.id = listed.id;
        }
        if (student.platform != sent.platform)
            student.feedbackUpload = student.platform == Platform::Moodle && listed.group.isEmpty()
                                         ? moodleFeedbackUpload(listed.name, listed.id)
                                         : QString();
        if (matches_[index].isGroup) {
            student.key += '/' + (listed.id.isEmpty() ? lettersOf(listed.name) : listed.id);
            row.remarks << Tr::tr("Handed in by the group %1.").arg(listed.group);
        } else if (sharesIds(sent) && sent.platform == Platform::Canvas && !isSameStudent(sent.name, listed.name)) {
            row.remarks
                << Tr::tr(
                       "Canvas calls this submission %1. If that is a group, the gradebook does not show its other members.")
                       .arg(sent.name);
        }
        return row;
    }

    ClassRow unmatchedRow(int index) {
        ClassRow row{submissions_[index], index};
        const std::set<int>& candidates = matches_[index].candidates;
        // The id may be a group's, under which the worksheet has another student.
        if (sharesIds(row.student) && row.student.platform == Platform::Moodle &&
            std::ranges::count(roster_.students, row.student.id, &RosterStudent::id) > 0)
            row.student.id.clear();
        if (!roster_.students.empty())
            row.remarks
                << (candidates.empty()
                        ? Tr::tr("The roster does not list this student.")
                        : Tr::tr(
                              "Several students or submissions have this name, so the roster cannot tell whose this is."));
        undecided_.insert(candidates.begin(), candidates.end());
        // This row stands for one of the namesakes. Those with an id keep their own, so that a mark can be set on it.
        const auto namesake = std::ranges::find_if(candidates, [this](int student) { return !matched_[student]; });
        if (namesake != candidates.end() && !isMoodleOrCanvas(roster_.platform))
            matched_[*namesake] = true;
        return row;
    }

    ClassRow absentRow(int index) const {
        const RosterStudent& listed = roster_.students[index];
        const bool hasId = !listed.id.isEmpty();
        const QString key = hasId ? platformKey(roster_.platform, listed.id)
                                  : "roster:" + listed.aliases.value(0, lettersOf(listed.name));
        return {{key, anonymous_ ? anonymousName(listed.id) : listed.name, hasId ? roster_.platform : Platform::None,
                 listed.id, anonymous_ || roster_.anonymous},
                std::nullopt,
                {undecided_.contains(index) ? Tr::tr("A submission with this name may be this student's.")
                                            : Tr::tr("Nothing was handed in under this name.")}};
    }

    const std::vector<StudentIdentity>& submissions_;
    const Roster& roster_;
    QString sharedPrefix_ = findSharedPrefix();
    std::vector<Match> matches_;
    std::vector<bool> matched_;
    std::set<int> undecided_;
    bool anonymous_;
};

} // namespace

std::vector<ClassRow> classRowsOf(const std::vector<StudentIdentity>& submissions, const Roster& roster) {
    for (const StudentIdentity& submission : submissions) {
        if (!submission.anonymous || roster.students.empty())
            continue;
        if (submission.platform == Platform::Canvas)
            throw InputError(
                Tr::tr("No roster has the ids of Canvas's anonymous submissions. Grade them without one."));
        if (roster.platform != Platform::Moodle)
            throw InputError(
                Tr::tr("The submissions are anonymous, so the roster must be Moodle's grading worksheet."));
    }
    std::vector<ClassRow> rows = RosterMatcher(submissions, roster).rows();
    std::map<QString, int> uses;
    for (ClassRow& row : rows)
        if (const int use = ++uses[row.student.key]; use > 1)
            row.student.key += QString("#%1").arg(use);
    return rows;
}

} // namespace duel
