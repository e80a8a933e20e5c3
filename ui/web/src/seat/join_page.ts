import { icon, make } from "../dom";
import { tr } from "../settings";
import { type Seat, seatFor } from "../storage";

/** Asks for a name. After a refusal, it has what was entered and the host's reason. */
export function joinPage(last: Seat | null, problem: string, join: (seat: Seat) => void): HTMLElement {
  const linksCode = location.pathname.split("/").filter(Boolean).pop() ?? "";
  const name = make("input", { name: "name", required: "", maxlength: 200, autocomplete: "name" });
  const code = make("input", { name: "code", maxlength: 200, autocomplete: "off", autocapitalize: "off" });
  name.value = last?.name ?? "";
  code.value = last && last.code !== linksCode ? last.code : "";
  code.placeholder = tr("Only if your teacher gave you one");
  const form = make(
    "form.card.join",
    {},
    make("h2", {}, tr("Join a room")),
    make("label", {}, tr("Your name"), name),
    make("label", {}, tr("Your personal code"), code),
    problem && make("p.notice.bad", { role: "alert" }, problem),
    make("button.defender", { name: "join" }, tr("Join")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    join(seatFor(name.value.trim(), code.value.trim() || linksCode));
  });
  const bar = make("header.bar.centred", {}, icon("bug"), make("h1", {}, "Mutant Duel"), icon("shield"));
  return make("div.page", {}, bar, make("main.lobby", {}, form));
}
