import { Connection, type Listener } from "../connection";
import { button, fill, make, setText } from "../dom";
import { Game } from "../game";
import type { HostMessage, Screen, Status } from "../protocol";
import { tr } from "../settings";
import { type Seat, setTakenSeat, TabValue } from "../storage";
import { BoardChoice } from "./board_choice";
import { EndPages } from "./end_pages";
import { PuzzleBar } from "./puzzle_bar";
import { TeamPanel } from "./team_panel";
import { TopBar } from "./top_bar";

/** A student's seat in a room: a few words until there is a board, and then whichever board the host gives it. */
export class SeatPage implements Listener {
  readonly element: HTMLElement;
  private readonly life = new AbortController();
  private readonly connection: Connection;
  private readonly puzzleOpen: TabValue<number>;
  private readonly bar = new TopBar(() => this.leave(""), this.life.signal);
  private readonly puzzles = new PuzzleBar((exercise) => this.connection.openPuzzle(exercise));
  private readonly team = new TeamPanel((text) => this.say(text));
  private readonly message = make("p.message", { role: "status" });
  private readonly main = make("main.lobby", {}, this.message);
  private readonly news = make("p.news", { role: "status" });
  private readonly footer = make("footer", { hidden: "" });
  private shown: { game: Game; boards: BoardChoice; ending: EndPages } | null = null;
  private lastNews = "";
  private obstacle = "";
  private trouble = tr("Joining the room…");
  private hasJoined = false;

  /** `left` gets the host's refusal, or nothing if the student chose to leave. */
  constructor(
    private readonly seat: Seat,
    returns: boolean,
    private readonly left: (refusal: string) => void,
  ) {
    this.element = make("div.page", {}, this.bar.element, this.main, this.footer);
    this.connection = new Connection(seat, returns, this);
    this.puzzleOpen = new TabValue(`puzzle:${seat.token}`);
    this.connection.exercise = this.puzzleOpen.get() ?? 0;
    this.showNews();
  }

  received(message: HostMessage): void {
    if (message.type === "refused") this.leave(message.message);
    else if (message.type === "status") this.showStatus(message);
    else if (message.type === "screen") this.showScreen(message);
    else if (message.type === "chat") this.team.addLines(message.lines, message.replaces);
  }

  lost(why: string): void {
    this.trouble = why || tr("The connection is lost, and will come back by itself. Your text is kept.");
    this.bar.stopClock();
    this.showNews();
  }

  private leave(refusal: string): void {
    this.connection.close();
    this.life.abort();
    this.closeGame();
    this.left(refusal);
  }

  private showStatus(status: Status): void {
    if (!this.hasJoined) setTakenSeat(this.seat);
    this.hasJoined = true;
    this.trouble = "";
    this.puzzleOpen.set(status.exercise);
    document.title = `${status.title} · Mutant Duel`;
    this.bar.setStatus(status);
    this.puzzles.setStatus(status);
    this.showNews();
  }

  private showScreen(screen: Screen): void {
    const { board, standing, players, obstacle, feedbackSent } = screen.parts;
    // After a lost connection the same board comes again, and stays as the student has it.
    if (board && standing && board.id !== this.shown?.game.opening.id)
      this.openGame(new Game(this.connection, board, standing), screen);
    if (this.shown) {
      const { game, boards, ending } = this.shown;
      game.apply(screen);
      boards.refresh();
      ending.refresh(feedbackSent);
      this.bar.setStanding(game.standing);
      this.puzzles.setVerdict(game.standing.verdict);
    }
    if (players) this.team.setPlayers(players);
    this.obstacle = obstacle ?? this.obstacle;
    this.tell(screen.news || this.lastNews);
  }

  private closeGame(): void {
    this.shown?.boards.close();
    this.shown?.ending.close();
  }

  private openGame(game: Game, first: Screen): void {
    this.closeGame();
    game.apply(first);
    const { isPuzzle } = game.opening;
    const boards = new BoardChoice(game, (text) => this.tell(text));
    const ending = new EndPages(game, boards.element);
    this.shown = { game, boards, ending };
    this.lastNews = "";
    this.main.className = "seat";
    this.element.classList.add("wide");
    const columns = make("div.columns", {}, ending.element, !isPuzzle && this.team.element);
    fill(this.main, isPuzzle && this.puzzles.element, columns);
    this.bar.setGame(game, boards.sides);
    fill(this.footer, this.news, boards.answer, ending.tabs, !isPuzzle && this.makeTeamButton());
    this.footer.hidden = false;
    boards.begin();
  }

  private makeTeamButton(): HTMLElement {
    const panel = this.team.element;
    const show = (isShown: boolean): void => {
      panel.hidden = !isShown;
      toggle.setAttribute("aria-pressed", String(isShown));
      if (isShown) this.team.scrollToEnd();
    };
    const toggle = button("show-team", tr("Players and chat"), "small", () => show(Boolean(panel.hidden)), "players");
    show(innerWidth >= 1200);
    return toggle;
  }

  private async say(text: string): Promise<boolean> {
    const refusal = await this.connection.say(this.shown?.game.opening.id ?? "", text);
    if (refusal) this.tell(refusal);
    return !refusal;
  }

  private tell(news: string): void {
    this.lastNews = news;
    this.showNews();
  }

  private showNews(): void {
    const obstacle = this.trouble || this.obstacle;
    setText(this.message, obstacle);
    setText(this.news, obstacle || this.lastNews);
    this.news.title = obstacle || this.lastNews;
    this.news.classList.toggle("strong", obstacle !== "");
  }
}
