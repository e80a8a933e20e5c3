#pragma once

#include "engine/packs/format/pack.h"
#include "ui/services/services.h"
#include "ui/widgets/page.h"

namespace duel {

/// An exercise to play, at its place in its pack.
struct Lesson {
    std::shared_ptr<const Pack> pack;
    const Exercise* exercise = nullptr; ///< One of the pack's.
    std::shared_ptr<ProgressStore> progress;
    bool isPreview = false; ///< An author plays it as a student, on a record that is thrown away.

    QString id() const { return pack->idOf(*exercise); }
    /// The lesson after this one, if the pack goes on.
    std::optional<Lesson> next() const;
};

/// The page of a puzzle, or the one that starts a match.
Page* makeLessonPage(WindowServices& services, const Lesson& lesson);

Page* makePuzzlePage(WindowServices& services, const Lesson& lesson);
Page* makeMatchPage(WindowServices& services, const Lesson& lesson);
/// A bar with the lesson's title and its place in its chapter.
PageBar* makeLessonBar(Page* page, const Lesson& lesson);

} // namespace duel
