#include "ui/analysis/file_findings.h"

#include "engine/analysis/ignore_comments.h"
#include "engine/analysis/report/report_html.h"
#include "engine/base/collections.h"
#include "engine/base/tr.h"
#include "ui/board/mutant_badges.h"
#include "ui/editor/find_bar.h"
#include "ui/theme/icons.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/narrow.h"

#include <QScrollBar>

#include <numeric>

namespace duel {
namespace {

QIcon iconOfStatus(MutantStatus status) {
    if (isSurvivor(status) || isDetected(status))
        return badgeOf(isSurvivor(status) ? MutantState::Alive : MutantState::Killed).icon;
    return colouredIcon(status == MutantStatus::Pending ? "waiting" : "info", theme().muted);
}

QString explanationOf(const MutantResult& result, const QStringList& tests) {
    constexpr int mostNamed = 20;
    if (result.killedBy)
        return Tr::tr("Killed by %1.").arg(tests.value(*result.killedBy));
    if (!isSurvivor(result.status))
        return (wordFor(result.status) + ". " + result.reason).trimmed();
    QStringList names;
    for (const int test : result.coveredBy)
        if (names.size() < mostNamed)
            names << tests.value(test);
    const QString reached =
        Tr::tr("Reached by %n test(s): %1", nullptr, static_cast<int>(result.coveredBy.size())).arg(names.join(", "));
    return adviceOn(result.status) + (names.isEmpty() ? QString() : '\n' + reached);
}

} // namespace

FileFindings::FileFindings(const LiveReport& live, int file)
    : live_(live), file_(file), path_(this->file().path), lines_(this->file().source),
      editor_(named("source", new ClassEditor(Tr::tr("Source"), CodeEditor::Access::Read, this->file().source))),
      list_(named("mutants", new ItemList(Tr::tr("Mutants"), 2))), groups_(new ChipBar({{}, {}}, {"alive", "all"})),
      diff_(new DiffPane(Tr::tr("The mutant's change"))), advice_(new FittedText(Tr::tr("What it means"), 58)),
      suggest_(named("suggest-test", iconOnlyIfNarrow(makeButton(Tr::tr("Suggest a test"), Look::Defend, "wand")))),
      setAside_(named("set-aside", makeButton(Tr::tr("Set aside")))),
      play_(named("play-class", makeButton(Tr::tr("Play this class"), Look::Plain, "try"))) {
    editor_->colourAs(path_);
    diff_->colourAs(path_);
    auto* source = new Card(path_.section('/', -1), withFindBar(editor_));
    source->addTool(onClick(play_, [this] { emit gameRequested(this->file()); }));
    play_->setToolTip(Tr::tr("Start a game in which you write tests against this file's survivors"));
    auto* mutants = new Card(Tr::tr("Mutants"), list_);
    mutants->addTool(groups_);
    setLayout(makeColumn({makeSplitter(
        Qt::Vertical,
        {{source, 58}, {makeSplitter(Qt::Horizontal, {{mutants, 38}, {makeDetail(), 62}}, "analysis-mutants"), 42}},
        "analysis-source")}));
    setFocusProxy(list_);

    list_->onCurrentRow([this](int) { showMutant(); });
    connect(groups_, &ChipBar::chosen, this, &FileFindings::listMutants);
    connect(editor_, &ClassEditor::badgesActivated, this, &FileFindings::selectAt);
    refresh();
}

QWidget* FileFindings::makeDetail() {
    detail_ = new Card({}, diff_);
    setAside_->setToolTip(Tr::tr("Copy a comment that takes this survivor out of the score"));
    detail_->addTool(onClick(setAside_, [this] {
        const AnalysedMutant& survivor = file().mutants.at(listed_.at(list_->currentRow()));
        emit commentRequested(ignoreCommentFor(file(), survivor), lines_.lineAt(survivor.edit.range.start));
    }));
    detail_->addTool(
        onClick(suggest_, [this] { emit testRequested(file(), file().mutants.at(listed_.at(list_->currentRow()))); }));
    detail_->addFooter(makeRow({advice_}));
    return detail_;
}

void FileFindings::refresh() {
    const auto statuses = transformed(file().mutants, [](const AnalysedMutant& each) { return each.result.status; });
    const std::set<QString> newSurvivors = live_.change().value_or(ReportChange()).newSurvivors;
    if (statuses_ == statuses && newSurvivors_ == newSurvivors && !statuses.empty())
        return;
    statuses_ = statuses;
    newSurvivors_ = newSurvivors;
    const auto survivors = std::ranges::count_if(statuses, isSurvivor);
    setCaption(groups_->chip(0), Tr::tr("Alive %1").arg(survivors));
    setCaption(groups_->chip(1), Tr::tr("All %1").arg(statuses.size()));
    play_->setVisible(file().language == "java" && survivors > 0);
    showNotes();
    listMutants();
}

void FileFindings::showNotes() {
    LineNotes notes;
    for (const auto& [line, reached] : file().lines)
        notes[line] = {
            reached ? 1 : 0, {}, reached ? Tr::tr("Tests reach this line.") : Tr::tr("No test reaches this line.")};
    std::map<int, std::map<MutantState, int>> counts;
    for (const AnalysedMutant& mutant : file().mutants) {
        const int line = lines_.lineAt(mutant.edit.range.start);
        const MutantStatus status = mutant.result.status;
        QString& tooltip = notes[line].tooltip;
        tooltip = (tooltip + '\n' + mutant.description + " · " + wordFor(status)).trimmed();
        if (isSurvivor(status) || isDetected(status))
            ++counts[line][isSurvivor(status) ? MutantState::Alive : MutantState::Killed];
    }
    const Badge alive = badgeOf(MutantState::Alive);
    const Badge killed = badgeOf(MutantState::Killed);
    for (const auto& [line, states] : counts)
        for (const auto& [state, count] : states)
            notes[line].badges.emplace_back(state == MutantState::Alive ? alive : killed).count = count;
    editor_->setNotes(std::move(notes));
}

void FileFindings::listMutants() {
    const int selected = list_->currentRow() < 0 ? -1 : listed_.at(list_->currentRow());
    const int scrolled = list_->verticalScrollBar()->value();
    QSignalBlocker quiet(list_);
    list_->clear();
    if (groups_->current() == 0) {
        listed_ = survivorsByImportance(file(), newSurvivors_);
    } else {
        listed_.resize(statuses_.size());
        std::iota(listed_.begin(), listed_.end(), 0);
    }
    std::map<MutantStatus, QIcon> icons;
    for (const int index : listed_) {
        const AnalysedMutant& mutant = file().mutants.at(index);
        const MutantStatus status = mutant.result.status;
        if (!icons.contains(status))
            icons[status] = iconOfStatus(status);
        list_->add({QString("%1 · %2").arg(QString::number(lines_.lineAt(mutant.edit.range.start)), mutant.description),
                    newSurvivors_.contains(mutant.id) ? Tr::tr("%1, new").arg(wordFor(status)) : wordFor(status)},
                   icons[status]);
    }
    const bool pending = std::ranges::count(statuses_, MutantStatus::Pending) > 0;
    list_->setPlaceholder(pending ? Tr::tr("Mutants that the tests miss will appear here.")
                                  : Tr::tr("The tests miss none of this file's mutants."));
    const auto same = std::ranges::find(listed_, selected);
    list_->setCurrentRow(same == listed_.end() ? 0 : static_cast<int>(same - listed_.begin()));
    quiet.unblock();
    if (same == listed_.end())
        showMutant();
    else // The reader may have scrolled on, in the list or in the source.
        list_->verticalScrollBar()->setValue(scrolled);
}

void FileFindings::showMutant() {
    const AnalysedMutant* mutant =
        list_->currentRow() < 0 ? nullptr : &file().mutants.at(listed_.at(list_->currentRow()));
    setAside_->setVisible(mutant && isSurvivor(mutant->result.status));
    suggest_->setVisible(mutant && isSurvivor(mutant->result.status) && file().language == "java");
    if (!mutant) {
        detail_->setTitle(Tr::tr("Change"));
        diff_->setRows({});
        advice_->setPlainText(Tr::tr("The selected mutant's change will appear here."));
        editor_->frameLines({}, {});
        return;
    }
    const ChangedLines changed = changedLinesOf(file(), lines_, *mutant);
    std::vector<DiffRow> rows = diffOf(changed.before, changed.after).changesOnly();
    Lines framed;
    for (DiffRow& row : rows) {
        row.line += changed.first - 1;
        if (row.kind == DiffRow::Kind::Removed)
            framed.push_back(row.line);
    }
    detail_->setTitle(mutant->description);
    diff_->setRows(rows);
    advice_->setPlainText(explanationOf(mutant->result, live_.report().tests));
    editor_->frameLines(framed.empty() ? Lines{changed.first} : framed, theme().attacker);
}

void FileFindings::selectAt(int line) {
    const auto isThere = [&](int index) { return lines_.lineAt(file().mutants.at(index).edit.range.start) == line; };
    if (std::ranges::none_of(listed_, isThere))
        groups_->chip(1)->setChecked(true);
    list_->setCurrentRow(static_cast<int>(std::ranges::find_if(listed_, isThere) - listed_.begin()));
    list_->setFocus();
}

} // namespace duel
