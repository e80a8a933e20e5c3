import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import type { Game } from "../game";
import type { Move, Suggestion } from "../protocol";

function optionOf(row: Suggestion, rank: number): Completion {
  return {
    label: row.name,
    detail: `${row.parameters}  ${row.detail}`,
    info: row.description || undefined,
    type: row.sort,
    boost: 99 - rank,
    apply(view, _, from, to) {
      // The word may have grown since the host was asked, but nothing before it has changed.
      const changes = row.edits.map(({ range, text }, index) =>
        index === row.edits.length - 1
          ? { from, to, insert: text }
          : { from: range.start, to: range.end, insert: text },
      );
      view.dispatch({ changes, selection: { anchor: row.caret }, scrollIntoView: true, userEvent: "input.complete" });
    },
  };
}

/** Asks the host once for each word, and narrows its list as the player types on. */
export function completion(game: Game, kind: Move["kind"]): Extension {
  const suggest = async (context: CompletionContext): Promise<CompletionResult | null> => {
    const { state, pos, explicit } = context;
    if (!game.connection.hasBoard || !(explicit || context.matchBefore(/([\w$.:@]|[^ -~]|new )$/))) return null;
    const answer = await game.ask(
      explicit ? "all-suggestions" : "suggestions",
      { kind, source: state.doc.toString() },
      pos,
    );
    if (!answer) return null;
    const typed = state.sliceDoc(answer.start, pos);
    const validFor = (word: string): boolean =>
      answer.isWhole && word.startsWith(typed) && /^[\p{L}\d_$]*$/u.test(word);
    return { from: answer.start, options: answer.rows.map(optionOf), validFor };
  };
  return autocompletion({ override: [suggest], activateOnTypingDelay: 60 });
}
