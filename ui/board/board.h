#pragma once

#include "engine/board/actions.h"
#include "engine/board/contents.h"
#include "engine/board/messages.h"
#include "ui/board/panels.h"
#include "ui/board/reading_pane.h"
#include "ui/board/session.h"
#include "ui/editor/class_editor.h"
#include "ui/widgets/notice.h"

namespace duel {

class CodeAssist;
class LiveCheck;

/// What one player sees and does, in a game or a puzzle. It knows the game only through the session, whose viewer is
/// that player. It is destroyed when the player changes, so that its undo history, find fields and messages go with it.
class Board : public QWidget {
    Q_OBJECT

public:
    /// The board to answer the claim on, or else that of the viewer's side. A puzzle's has its task beside it.
    /// To get a parent later costs as much as to be built: Qt then styles every widget in it again.
    static Board* create(Session& session, std::optional<MutantId> claim, QWidget* task, QWidget* parent);

    /// Shows the session's view as it is now.
    virtual void refresh();
    /// Says what to do here, for a player with no moves to read about.
    void showAdvice() { say(adviceFor(view(), side_, request().mutant)); }
    /// Up to the last, or only that one.
    void showMoves(std::size_t first, bool onlyFirst = false);
    /// The newest hint on a mutant, with the way to the others.
    void showHints(MutantId mutant);
    /// Asks, and then sends the move.
    void confirmMove(const QString& question, const QString& caption, const Request& move);

signals:
    void claimChosen(duel::MutantId mutant);
    void mutantRulesRequested();

protected:
    Board(Session& session, QWidget* parent);

    /// The move that the editors hold.
    virtual Request request() const = 0;
    /// Brings forward the editor that a rejection is about.
    virtual CodeEditor* editorFor(const Rejection& rejection) = 0;
    /// Starts the editors afresh if the move has used their texts.
    virtual void accepted(const Move& /*move*/) {}
    /// Sends the request that the function gives, unless one is being judged.
    void send(const std::function<Request()>& request);
    /// The same, but it asks first if the player may regret the move.
    void submit(const std::function<Request()>& request);
    void showHintsOrAsk(MutantId mutant);

    const GameView& view() const { return session_.view(); }
    bool hasDraft(const QString& name) const;
    TestTemplate freshTest() const { return testTemplate(view().subject, view().options.testLimits); }
    /// Loads the draft or, without one, the fresh text, and reports changes as drafts.
    void keepDraft(CodeEditor* editor, const QString& name, const QString& fresh, int cursor = 0);
    /// An editor for a test, which starts from the template.
    CodeEditor* makeTestEditor(const QString& accessibleName, const QString& draftName);
    /// For an editor that is added later, once it is in its place.
    void assistIn(CodeEditor* editor);
    void restartTest(CodeEditor* editor) const;

    /// The class with its coverage and mutants. A board has at most one.
    ClassEditor* makeClassEditor(const QString& accessibleName, CodeEditor::Access access);
    Card* makeClassCard(const QString& title);
    /// Adds a button that shows the helper classes, if the class has any.
    void offerHelpers(Card* card);
    MutantAndTestLists* createLists();
    /// The part of the board that diffs and tests are read in. A board has one.
    QWidget* makeReadingPane(QWidget* usual) { return reading_ = new ReadingPane(usual); }
    void stopReading() { reading_->stopReading(); }
    /// Ends the editor's card with the messages, and below them the buttons, which so never move.
    void addMoveRow(Card* card, std::initializer_list<Cell> cells);
    /// It is disabled once the game is over.
    QPushButton* asMove(QPushButton* button) { return moveButtons_.emplace_back(button); }
    /// It puts a text back into the editor, which can be undone.
    static QPushButton* makeResetButton(CodeEditor* editor, const QString& fresh);
    QPushButton* makeTryButton();
    QPushButton* makeSubmitButton(const QString& caption);
    /// Hidden in a game without turns.
    QPushButton* makePassButton();
    /// Hidden except in practice.
    QPushButton* makeAddMutantsButton();
    void setContent(QWidget* content, QWidget* focus);
    /// Lines of the class that are framed while nothing is selected.
    void setDefaultFrame(const Lines& lines) { defaultFrame_ = lines; }
    /// The layout of a puzzle: the task over something small, then the code to read, if any, and the work.
    void setContentWithTask(QWidget* task, QWidget* belowTask, QWidget* code, QWidget* work, QWidget* focus);

private:
    /// Asks the session for something, unless it is busy. If that fails, the player can have the action run again.
    void start(const QString& waitingText, const std::function<void()>& action);
    void followSession();
    void updateLocks();
    void say(const BoardMessage& message);
    void showTrial(const Request& sent, const Trial& trial);
    void showAnswer(const Request& sent, const Answer& answer);
    void showRejection(const Request& sent, const Rejection& rejection);
    RowActions actionsOf(const Mutant& mutant);
    void carryOut(MutantAction action, MutantId mutant);
    RowActions actionsOf(const Test& test);
    void askHint(MutantId mutant);
    void showLineMenu(int line, const QPoint& position);
    void frameLines(const Lines& lines, Side side);
    EditorContext editorContextFor(const CodeEditor* editor) const;
    void refreshContexts();
    LiveCheck* checkOf(CodeEditor* editor) const;
    void noteFailure(CodeEditor* editor, const Rejection& rejection);
    /// Shows what a trial of a test has counted.
    void noteRun(const Request& sent, const Trial& trial);

    Session& session_;
    PlayerId player_;
    Side side_;
    Notice* notice_;
    ClassEditor* classEditor_ = nullptr;
    MutantAndTestLists* lists_ = nullptr;
    ReadingPane* reading_ = nullptr;
    std::vector<CodeEditor*> editors_;
    std::map<CodeEditor*, CodeAssist*> assists_;
    std::vector<QPushButton*> moveButtons_;
    Lines defaultFrame_;
    std::function<void()> retry_;
};

// The boards that `Board::create` chooses from.
Board* makeAttackBoard(Session& session, QWidget* task, QWidget* parent);
Board* makeDefendBoard(Session& session, QWidget* task, QWidget* parent);
Board* makeClaimBoard(Session& session, MutantId claim, QWidget* task, QWidget* parent);

} // namespace duel
