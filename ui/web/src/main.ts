import "./style/colours.css";
import "./style/controls.css";
import "./style/layout.css";
import "./style/editor.css";
import { fill, make } from "./dom";
import { joinPage } from "./seat/join_page";
import { SeatPage } from "./seat/seat_page";
import { tr } from "./settings";
import { type Seat, setTakenSeat, takenSeat } from "./storage";

function showForm(last: Seat | null, problem: string): void {
  fill(
    document.body,
    joinPage(last, problem, (seat) => showSeat(seat, false)),
  );
  document.querySelector("input")?.focus();
}

function showSeat(seat: Seat, returns: boolean): void {
  const page = new SeatPage(seat, returns, (refusal) => {
    if (!refusal) setTakenSeat(null);
    showForm(refusal ? seat : null, refusal);
  });
  fill(document.body, page.element);
}

try {
  const seat = takenSeat();
  if (seat) showSeat(seat, true);
  else showForm(null, "");
} catch (error) {
  if (!(error instanceof DOMException)) throw error;
  const problem = tr("Allow this page to store data, so that it can keep your seat and your text.");
  fill(document.body, make("main.lobby", {}, make("h1", {}, problem)));
}
