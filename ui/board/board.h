#pragma once

#include "engine/assist/editor_context.h"
#include "engine/match/match.h"
#include "ui/board/panels.h"
#include "ui/editor/class_editor.h"
#include "ui/widgets/notice.h"

namespace duel {

class CodeAssist;
class LiveCheck;
struct WindowServices;

/// What one side sees and does in its turn. A board is given that side's view and drafts and nothing else, and is
/// destroyed when the sides change, so that its undo history, find fields and messages go with it.
class Board : public QWidget {
    Q_OBJECT

public:
    /// Gives the editors help with Java, which knows only the view.
    void assist(WindowServices& services);
    /// Shows the side's view after moves that left the turn with it.
    virtual void refresh(const GameState& view);
    /// Starts the editors afresh if the move has used their texts.
    virtual void accepted(const Move& /*move*/) {}

    /// Says what to do here, for a player with no moves to read about.
    virtual void showAdvice() = 0;
    void showMoves(std::size_t first);
    /// The newest hint on a mutant, with the way to the others.
    void showHints(MutantId mutant);
    void showRejection(const Request& sent, const Rejection& rejection);
    virtual void showTrial(const Request& request, const Trial& trial);
    Notice& notice() const { return *notice_; }

    /// While a move is judged, its text cannot change and no other move can be sent.
    void setJudging(bool judging);
    /// Asks, and then sends the move.
    void confirmMove(const QString& question, const QString& caption, const Request& move);
    /// Sends the last move or trial again, with the text as it is now.
    void repeat();

signals:
    void moveRequested(const duel::Request& request);
    void trialRequested(const duel::Request& request);
    void hintRequested(duel::MutantId mutant);
    void mutantsRequested();
    void draftChanged(const QString& editor, const QString& text);
    void claimChosen(duel::MutantId mutant);
    void mutantRulesRequested();

protected:
    /// To get a parent later costs as much as to be built: Qt then styles every widget in it again.
    Board(const GameState& view, Side side, Drafts drafts, QWidget* parent = nullptr);

    /// The move that the editors hold.
    virtual Request request() const = 0;
    /// Brings forward the editor that a rejection is about.
    virtual CodeEditor* editorFor(const Rejection& rejection) = 0;

    virtual std::optional<LineSpan> editableLines() const { return std::nullopt; }
    /// The message, and below it what the run printed.
    void sayTestPassed(const QString& message, const Trial& trial);
    /// Shows what a trial of a test has counted.
    void noteRun(const Request& sent, const Trial& trial);

    const GameState& view() const { return view_; }
    /// Loads the draft or, without one, the fresh text, and reports changes as drafts.
    void keepDraft(CodeEditor* editor, const QString& name, const QString& fresh, int cursor = 0);
    /// An editor for a test, which starts from the template.
    CodeEditor* makeTestEditor(const QString& accessibleName, const QString& draftName);
    /// For an editor that is added later, once it is in its place. It does nothing before `assist`.
    void assistIn(CodeEditor* editor);
    void restartTest(CodeEditor* editor) const;

    /// The class with its coverage and mutants. A board has at most one.
    ClassEditor* makeClassEditor(const QString& accessibleName, CodeEditor::Access access);
    Card* makeClassCard(const QString& title);
    /// Adds a button that shows the helper classes, if the class has any.
    void offerHelpers(Card* card);
    MutantsPanel* makeMutantsPanel();
    TestsPanel* makeTestsPanel();
    QPushButton* makeTryButton();
    QPushButton* makeSubmitButton(const QString& caption);
    /// Hidden in practice, which has no turns.
    QPushButton* makePassButton();
    /// Hidden except in practice.
    QPushButton* makeAddMutantsButton();
    /// Nothing where the side can have no hint on the mutant.
    std::optional<RowAction> hintAction(const Mutant& mutant);
    void setContent(QWidget* content, QWidget* focus);
    /// Lines of the class that are framed while nothing is selected.
    void setRestingFrame(const Lines& lines) { restingFrame_ = lines; }
    /// Does what sends a move or a trial, unless one is being judged, and keeps it for `repeat`.
    void send(const std::function<void()>& action);

private:
    RowActions actionsOf(const Mutant& mutant);
    /// What the side can do about a mutant, besides looking at it.
    virtual RowActions movesOn(const Mutant& mutant);
    RowActions actionsOf(const Test& test);
    void askHint(MutantId mutant);
    void showLineMenu(int line, const QPoint& position);
    void lightUp(const Lines& lines, Side side);
    EditorContext editorContextFor(const CodeEditor* editor) const;
    void refreshContexts();
    LiveCheck* checkOf(CodeEditor* editor) const;
    void noteFailure(CodeEditor* editor, const Rejection& rejection);
    QString adviceOn(const Trial& trial) const;

    GameState view_;
    Side side_;
    Drafts drafts_;
    Notice* notice_;
    ClassEditor* classEditor_ = nullptr;
    MutantsPanel* mutants_ = nullptr;
    TestsPanel* tests_ = nullptr;
    std::vector<CodeEditor*> editors_;
    std::map<CodeEditor*, CodeAssist*> assists_;
    WindowServices* services_ = nullptr;
    Lines restingFrame_;
    std::function<void()> lastSent_;
    bool judging_ = false;
};

/// The rejection of a test that fails on the class, with what was expected and what came. Empty if it names no values.
QString mismatchHtml(const Rejection& rejection);

/// The test rules that a player meets first, in a line.
QString limitsText(const TestLimits& limits);

} // namespace duel
