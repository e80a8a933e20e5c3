#include "ui/grading/student_card.h"

#include "engine/base/tr.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/file_choice.h"

#include <QPlainTextEdit>
#include <QRegularExpressionValidator>

namespace duel {

Card* makeStudentCard(const GradeSheet& sheet, const StudentGrade& student, Notice& notice,
                      const std::function<void(const HandMark&)>& changed) {
    StudentGrade asGraded = student;
    asGraded.byHand = {};
    const QStringList lines = noteLinesOf(asGraded, sheet.exercises);
    QLabel* notes =
        named("student-notes",
              makeParagraph(lines.isEmpty() ? Tr::tr("Everything counts.") : lines.join("\n\n"), Type::Body));
    QLabel* name = makeParagraph(rowName(student.identity), Type::Heading);
    QLabel* submission = makeParagraph(student.submission, Type::Caption);
    for (QLabel* label : {name, submission, notes}) {
        label->setMinimumWidth(1); // A long path must not widen the card.
    }

    const std::optional<int> percent = student.byHand.percent;
    QLineEdit* mark =
        named("hand-mark", makeField(Tr::tr("Your mark, in percent"), percent ? QString::number(*percent) : QString(),
                                     Tr::tr("The work earns %1").arg(student.earned)));
    mark->setValidator(new QRegularExpressionValidator(QRegularExpression("100|[0-9]{0,2}"), mark));
    auto* comment = named("hand-comment", new QPlainTextEdit(student.byHand.comment));
    comment->setAccessibleName(Tr::tr("Your comment to the student"));
    comment->setTabChangesFocus(true);
    comment->setStyleSheet("margin: 0");
    fixHeight(comment, 96);
    const auto report = [=] {
        changed({mark->text().isEmpty() ? std::nullopt : std::optional(mark->text().toInt()),
                 comment->toPlainText().trimmed()});
    };
    QObject::connect(mark, &QLineEdit::textChanged, mark, report);
    QObject::connect(comment, &QPlainTextEdit::textChanged, comment, report);

    auto* card = new Card(
        Tr::tr("Student"),
        makeScrolled(makeBox(makeColumn(
            {makeColumn({name, submission}, 2), labelled(mark), labelled(comment), notes, {}}, 12, {14, 10, 12, 10}))));
    card->addFooter(
        makeRow({onClick(named("open-feedback", makeButton(Tr::tr("Open the feedback"), Look::Plain, "book")),
                         [page = student.feedbackPage, &notice] { openWithSystem(page, notice); })}));
    return card;
}

} // namespace duel
