#include "app/analysis/progress_line.h"

#include "app/console.h"
#include "engine/base/phrases.h"
#include "engine/base/tr.h"
#include "engine/process/system.h"

#include <cstdio>

namespace duel {
namespace {

void redraw(const QString& line) {
    std::fputs(("\r\033[K" + line).toUtf8().constData(), stderr);
}

QString progressText(const AnalysisProgress& progress) {
    constexpr int width = 24;
    if (progress.total == 0)
        return progress.stage;
    const QString bar = QString(qint64{width} * progress.done / progress.total, '#').leftJustified(width, '.');
    const QString text = QString("%1 [%2] %3/%4").arg(progress.stage, bar).arg(progress.done).arg(progress.total);
    return progress.left ? text + ", " + Tr::tr("%1 left").arg(clockText(*progress.left)) : text;
}

} // namespace

ProgressLine::ProgressLine() : terminal_(isTerminal(stderr)) {}

ProgressLine::~ProgressLine() {
    if (terminal_)
        redraw({});
}

void ProgressLine::show(const AnalysisProgress& progress) {
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::milliseconds pause(terminal_ ? 100 : 5000);
    if (progress.stage == stage_ && now - shown_ < pause && progress.done < progress.total)
        return;
    stage_ = progress.stage;
    shown_ = now;
    (terminal_ ? redraw : warn)(progressText(progress));
}

} // namespace duel
