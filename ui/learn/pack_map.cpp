#include "ui/learn/pack_map.h"

#include "engine/base/tr.h"
#include "ui/markdown/markdown_view.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"

#include <QGridLayout>
#include <QPainter>

namespace duel {
namespace {

constexpr int tilesInRow = 3;

QString standingText(const Exercise& exercise, const ExerciseStanding& standing) {
    const QString effort = effortText(standing.attempts, standing.hintsUsed);
    if (standing.state == ExerciseStanding::State::Changed)
        return Tr::tr("Changed since you solved it");
    if (standing.state != ExerciseStanding::State::Done)
        return kindName(exercise.kind) +
               (standing.state == ExerciseStanding::State::Begun ? " · " + Tr::tr("begun") : QString());
    return (standing.stars        ? starsText(*standing.stars) + ' ' + Tr::tr("Solved")
            : exercise.isPuzzle() ? Tr::tr("Answered")
                                  : Tr::tr("Played")) +
           (effort.isEmpty() ? QString() : " · " + effort);
}

class ExerciseTile : public QPushButton {
public:
    ExerciseTile(const Exercise& exercise, const ExerciseStanding& standing, bool next)
        : kind_(exercise.kind), done_(standing.state == ExerciseStanding::State::Done), next_(next) {
        setObjectName("exercise-" + exercise.name);
        setAccessibleName(exercise.title);
        setAccessibleDescription(standingText(exercise, standing));
        setToolTip(htmlOf(exercise.title + '\n' + kindName(exercise.kind) +
                          (standing.stars ? '\n' + parText(exercise) : QString())));
        setUpButton(this, Look::Card);
        setAttribute(Qt::WA_Hover);
        fixHeight(this, 58);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& colours = theme();
        const QColor own = colourOf(kind_);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool marked = next_ || underMouse();
        painter.setPen(QPen(hasFocus() ? colours.text
                            : marked   ? colours.defender
                                       : colours.border,
                            marked || hasFocus() ? 2 : 1));
        painter.setBrush(done_   ? colours.tint(colours.success)
                         : next_ ? colours.tint(colours.defender)
                                 : colours.surface);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10, 10);

        const QRect disc(11, height() / 2 - 18, 36, 36);
        painter.setPen(Qt::NoPen);
        painter.setBrush(mix(colours.surface, own, 0.16F));
        painter.drawEllipse(disc);
        colouredIcon(iconNameOf(kind_), own).paint(&painter, disc.adjusted(7, 7, -7, -7));
        if (done_ || next_)
            colouredIcon(done_ ? "done" : "try", done_ ? colours.success : colours.defender)
                .paint(&painter, width() - 32, height() / 2 - 11, 22, 22);

        const QRect text = rect().adjusted(56, scaled(10), done_ || next_ ? -34 : -8, -scaled(11));
        const auto write = [&](const QString& line, const QFont& font, const QColor& colour, int alignment) {
            painter.setFont(font);
            painter.setPen(colour);
            painter.drawText(text, alignment | Qt::TextSingleLine,
                             painter.fontMetrics().elidedText(line, Qt::ElideRight, text.width()));
        };
        write(accessibleName(), sizedFont(10, QFont::Bold), colours.text, Qt::AlignTop);
        write(accessibleDescription(), sizedFont(9), colours.muted, Qt::AlignBottom);
    }

private:
    ExerciseKind kind_;
    bool done_;
    bool next_;
};

QLayout* makeChapterHeading(const Chapter& chapter, int number, int done) {
    const auto total = static_cast<int>(chapter.exercises.size());
    QProgressBar* meter = makeMeter(chapter.title, done, total);
    fixWidth(meter, 110);
    QLabel* title = makeParagraph(QString("%1 · %2").arg(QString::number(number), chapter.title), Type::Body);
    fixFont(title, 12, QFont::Bold);
    QBoxLayout* heading =
        makeColumn({makeRow({{title, 1}, makeLabel(Tr::tr("%1 of %2").arg(done).arg(total), Type::Caption), meter}, 8,
                            {1, 0, 2, 0})},
                   2);
    if (!chapter.description.isEmpty()) {
        auto* description = new MarkdownView(chapter.title, 0);
        description->display({chapter.description});
        description->fitHeight(200);
        heading->addWidget(description);
    }
    return heading;
}

} // namespace

QWidget* makePackMap(const Pack& pack, const StudentProgress& standings,
                     const std::function<void(const Exercise&)>& play) {
    QBoxLayout* rows = makeColumn({}, 6, {16, 12, 12, 0});
    QWidget* map = makeBox(rows);
    const Exercise* next = standings.nextIn(pack);
    for (int number = 0; const Chapter& chapter : pack.chapters) {
        rows->addLayout(makeChapterHeading(chapter, ++number, standings.doneIn(pack, chapter)));
        auto* grid = new QGridLayout;
        grid->setSpacing(8);
        grid->setContentsMargins(0, 0, 0, 16);
        rows->addLayout(grid);
        for (int column = 0; column < tilesInRow; ++column)
            grid->setColumnStretch(column, 1);
        for (int index = 0; const Exercise& exercise : chapter.exercises) {
            QPushButton* tile = onClick(new ExerciseTile(exercise, standings.of(pack, exercise), &exercise == next),
                                        [play, &exercise] { play(exercise); });
            grid->addWidget(tile, index / tilesInRow, index % tilesInRow);
            if (&exercise == next)
                map->setFocusProxy(tile);
            ++index;
        }
    }
    rows->addStretch(1);
    return map;
}

} // namespace duel
