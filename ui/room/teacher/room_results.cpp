#include "ui/room/teacher/room_results.h"

#include "engine/base/tr.h"
#include "engine/packs/format/pack_writer.h"
#include "engine/room/results.h"
#include "ui/authoring/pages/open_pack_page.h"
#include "ui/grading/grading_page.h"
#include "ui/widgets/file_choice.h"
#include "ui/widgets/notice.h"

namespace duel {
namespace {

Page* makeResultsPage(WindowServices& services, const RoomFolder& folder, const QString& title, const QString& out,
                      const QString& assignment) {
    const auto results = std::make_shared<RoomResults>(); // Only jobs of the JVM's queue use it.
    auto* page = new GradingPage(services, title, [=](const ProgressJob::Report& report, const std::stop_token& stop) {
        return (*results = gradeRoom(folder, out, assignment, report, stop)).sheet;
    });
    auto* writing = new Job(services.jvm);
    writing->setParent(page);
    const auto write = [results, out] {
        if (!results->puzzle)
            throw InputError(Tr::tr("Nobody whose tests could be run missed a mutant."));
        const QString path = freePath(QFileInfo(QDir::cleanPath(out)).dir().filePath(results->puzzle->name));
        createPack(path, *results->puzzle);
        return path;
    };
    const auto open = [page, &services](const QString& path) {
        auto* author = new OpenPackPage(services);
        emit page->pageRequested(author);
        author->open(path);
    };
    page->bar().addButton("make-puzzle", Tr::tr("Make a puzzle of the most missed"), "wand", {}, Look::Plain, [=] {
        if (!writing->isRunning())
            writing->start(write, open, reportIn(page->notice()));
    });
    const auto send = [results, folder] {
        sendFeedback(folder, results->feedbackPages);
        return static_cast<int>(results->feedbackPages.size());
    };
    const auto sent = [page](int pages) {
        page->notice().say(Tone::Good, Tr::tr("%n student(s) can read their feedback in a browser, at the room's link, "
                                              "while the room is open.",
                                              nullptr, pages));
    };
    page->bar().addButton("send-feedback", Tr::tr("Send the feedback"), "export", {}, Look::Quiet, [=] {
        if (!writing->isRunning())
            writing->start(send, sent, reportIn(page->notice()));
    });
    return page;
}

} // namespace

void askForResults(Page& page, WindowServices& services, const RoomFolder& folder, const RoomState& room) {
    QLineEdit* out =
        named("out", makeField(Tr::tr("Folder for the results"),
                               shortPath(documentsFolder() + QString("/room-%1-grades").arg(folder.number()))));
    QLineEdit* assignment = makeField(Tr::tr("Assignment in Canvas's gradebook"), {}, Tr::tr("Only if it has several"));
    QWidget* forCanvas = makeBox(labelled(assignment));
    if (std::ranges::none_of(room.seats, [](const Seat& seat) { return seat.listed.platform == Platform::Canvas; }))
        forCanvas->hide();
    showForm(&page, Tr::tr("Results"), {labelled(out, {makeFolderButton(out)}), forCanvas}, {out}, Tr::tr("Grade"),
             [=, &page, &services, title = room.title] {
                 emit page.pageRequested(
                     makeResultsPage(services, folder, title, pathIn(out), assignment->text().trimmed()));
             });
}

} // namespace duel
