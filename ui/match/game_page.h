#pragma once

#include "ui/board/board.h"
#include "ui/match/top_bar.h"
#include "ui/widgets/page.h"

namespace duel {

/// Waits for the disk. Throws `InputError` if the game is being played in another window.
OpenedGame openStoredGame(GameId id, WindowServices& services, const LanguageModel& model = {});

/// An open game. Below the top bar it shows a board, the change of turns or the result, as the game goes on.
class GamePage : public Page {
    Q_OBJECT

public:
    /// It opens sooner if it is built with the parent that it will have.
    GamePage(WindowServices& services, const OpenedGame& game, QWidget* parent);
    ~GamePage() override;

    /// Stores the clock and the drafts, then goes on. If they cannot be stored, the player is asked first.
    void leave(const std::function<void()>& next) override;
    std::optional<Options> gameOptions() const override { return view().options; }
    WindowServices* gameServices() override { return &session_.services(); }

private:
    /// Which board is shown.
    struct BoardChoice {
        PlayerId player{};
        std::optional<MutantId> claim{};

        bool operator==(const BoardChoice&) const = default;
    };

    const GameView& view() const { return session_.view(); }
    void connectTopBar();
    void connectSession();
    void stay();
    void advance(std::size_t firstMove);
    BoardChoice boardFor(Side side) const;
    void switchBoard(BoardChoice choice);
    void showBoard(BoardChoice choice);
    void showTurnChange();
    void showResult();
    void clearContent(std::optional<BoardChoice> next);
    void setContent(QWidget* content);
    void updateTopBar();
    void confirmEnd();

    Session session_;
    TopBar* topBar_;
    Notice* problem_;
    QBoxLayout* rows_;
    QWidget* content_ = nullptr;
    Board* board_ = nullptr;
    std::optional<BoardChoice> shown_;
    std::size_t firstShown_ = 0; ///< The first of the moves that the board tells of.
    std::function<void()> afterLeaving_;
};

} // namespace duel
