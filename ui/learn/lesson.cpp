#include "ui/learn/lesson.h"

#include "engine/base/tr.h"

namespace duel {

std::optional<Lesson> Lesson::next() const {
    const std::vector<const Exercise*> all = pack->exercises();
    const auto after = std::ranges::find(all, exercise) + 1;
    return after == all.end() ? std::nullopt : std::optional(Lesson{pack, *after, progress, isPreview});
}

Page* makeLessonPage(WindowServices& services, const Lesson& lesson) {
    return lesson.exercise->isPuzzle() ? makePuzzlePage(services, lesson) : makeMatchPage(services, lesson);
}

PageBar* makeLessonBar(Page* page, const Lesson& lesson) {
    QStringList place{kindName(lesson.exercise->kind)};
    for (const Chapter& chapter : lesson.pack->chapters) {
        const auto found = std::ranges::find(chapter.exercises, lesson.exercise->name, &Exercise::name);
        if (found != chapter.exercises.end())
            place << chapter.title
                  << Tr::tr("%1 of %2").arg(found - chapter.exercises.begin() + 1).arg(chapter.exercises.size());
    }
    if (lesson.isPreview)
        place << Tr::tr("as a student sees it");
    auto* bar = new PageBar(page, lesson.isPreview ? Tr::tr("Back to the pack") : Tr::tr("Back to Learn"), {});
    bar->setTitle(lesson.exercise->title, place.join(" · "));
    return bar;
}

} // namespace duel
